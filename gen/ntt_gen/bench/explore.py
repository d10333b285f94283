"""The merges, strategies and methods for one ring and target, side by side."""

import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ntt_gen.errors import InputError
from ntt_gen.kernels.polymul.recipes import AnyRecipe, candidates
from ntt_gen.machine.core import Target
from ntt_gen.products.ring import RingOrder
from ntt_gen.search import best
from ntt_gen.search.options import MAX_DEPTH, compositions
from ntt_gen.spec.contract import Contract, Operation
from ntt_gen.spec.strategy import Goal, InverseForm, Method, Strategy

PAPERS_MERGES = ((3, 3, 1), (3, 1, 3), (4, 3), (3, 4))  # of seven layers; an inverse runs 4+3 as 3+4
MOST_MERGES = 12
RECIPES_OF_A_KIND = 2


@dataclass(frozen=True)
class Point:
    function: str
    choice: str  # the option that gives it, or a product's method
    passes: str
    cycles: int
    code_bytes: int
    table_bytes: int
    stack_bytes: int
    papers: bool = False


def _merges(layers: int) -> list[tuple[int, ...]]:
    """Those with the fewest passes or one more, the most even first, and the papers' own."""
    fewest = -(-layers // MAX_DEPTH)
    merges = [m for m in compositions(layers, tuple(range(1, MAX_DEPTH + 1))) if len(m) <= fewest + 1]
    even = sorted(merges, key=lambda merge: (max(merge) - min(merge), len(merge), merge))[:MOST_MERGES]
    return list(dict.fromkeys([*even, *(merge for merge in PAPERS_MERGES if sum(merge) == layers)]))


def _strategies(contract: Contract, base: Strategy) -> Iterator[tuple[str, Strategy]]:
    yield "default", base
    yield "--optimize size", replace(base, goal=Goal.SIZE)
    for merge in _merges(len(contract.domains[0].radices)):
        yield f"--merge {'+'.join(map(str, merge))}", replace(base, merge=merge, inverse_merge=merge)
    for method in Method:
        yield f"--arithmetic {method}", replace(base, method=method)
    for form in InverseForm if contract.operation is Operation.INTT else ():
        yield f"--inverse-form {form}", replace(base, inverse_form=form)


def _point(name: str, choice: str, solution: best.Solution) -> Point:
    function = solution.function
    merges = ("+".join(str(plan.depth) for plan in plans) for plans in solution.plan.transforms)
    sizes = function.code_bytes, function.table_bytes, function.stack_bytes
    papers = solution.builder.strategy.merge in PAPERS_MERGES
    return Point(name, choice, ", ".join(dict.fromkeys(merges)), function.cycles, *sizes, papers)


def _transforms(name: str, contract: Contract, target: Target, base: Strategy) -> Iterator[Point]:
    for choice, strategy in _strategies(contract, base):
        try:
            yield _point(name, choice, best.planned(contract, target, strategy))
        except InputError:
            continue  # that choice cannot serve this ring


def _methods(name: str, contract: Contract, target: Target, strategy: Strategy) -> Iterator[Point]:
    default = best.planned(contract, target, strategy)
    assert default.plan.recipe
    yield _point(name, f"default: {default.plan.recipe.describe()}", default)
    kinds: dict[object, list[AnyRecipe]] = {}
    for _, recipe in candidates(contract, target, strategy):
        kinds.setdefault(recipe.kind, []).append(recipe)
    for recipes in kinds.values():
        for recipe in recipes[: RECIPES_OF_A_KIND if len(kinds) < 4 else 1]:
            if recipe != default.plan.recipe and (solution := best.solve(contract, target, strategy, recipe)):
                yield _point(name, recipe.describe(), solution)


def explore(order: RingOrder) -> Iterator[Point]:
    """Figures are the back end's own estimates: nothing is assembled or verified."""
    resolved = order.resolved
    explored = (Operation.NTT, Operation.INTT, Operation.POLYMUL)
    jobs = [
        job for job in resolved.jobs if job.name in resolved.wanted and job.contract.operation in explored
    ]
    if not jobs:
        raise InputError("explore compares ntt, intt and polymul: name one of them in --functions")
    for job in jobs:
        points = _methods if job.contract.operation is Operation.POLYMUL else _transforms
        yield from points(job.name, job.contract, order.target, resolved.strategy)


def plot(points: Sequence[Point], title: str) -> str:
    """Cycles against bytes, as SVG. Each point carries the number of its row in the table."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    names = list(dict.fromkeys(point.function for point in points))
    figure = Figure(figsize=(5.5 * len(names), 5), layout="constrained")
    figure.suptitle(title)
    for name, axes in zip(names, figure.subplots(1, len(names), squeeze=False)[0], strict=True):
        rows = [(number, point) for number, point in enumerate(points, 1) if point.function == name]
        for label, marker, wanted in (("ours", "o", False), ("the papers' merges", "^", True)):
            if chosen := [point for _, point in rows if point.papers == wanted]:
                sizes = [point.code_bytes + point.table_bytes for point in chosen]
                axes.scatter(sizes, [point.cycles for point in chosen], marker=marker, label=label)
        labels: dict[tuple[int, int], list[str]] = {}
        for number, point in rows:
            tag = point.passes if point.papers else str(number)
            labels.setdefault((point.code_bytes + point.table_bytes, point.cycles), []).append(tag)
        for place, texts in labels.items():
            axes.annotate(", ".join(texts), place, xytext=(4, 4), textcoords="offset points", fontsize=8)
        axes.set(title=name, xlabel="bytes of code and tables", ylabel="estimated cycles")
        axes.margins(0.12)
        axes.legend()
    text = io.StringIO()
    with rc_context({"svg.hashsalt": "ntt-gen"}):
        figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()[text.getvalue().index("<svg") :]
