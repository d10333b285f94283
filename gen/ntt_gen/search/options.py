"""The passes that could come next in a transform."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import product

from ntt_gen.algebra.passes import Twist
from ntt_gen.kernels.modular.toolbox import TWIDDLE, Toolbox
from ntt_gen.kernels.ntt.styles import SINGLE, Style, style_for
from ntt_gen.kernels.ntt.transform import PassPlan, Progress, Task, span_of
from ntt_gen.spec.interval import INT16
from ntt_gen.spec.strategy import InverseForm, Strategy

MAX_DEPTH = 4
MAX_WIDTH = 16  # of a group, unless the user's merge asks for more


def compositions(total: int, parts: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    if total == 0:
        yield ()
    for first in parts:
        if first <= total:
            yield from ((first, *rest) for rest in compositions(total - first, parts))


def _holdings(toolbox: Toolbox, pairs: bool, effort: int) -> list[tuple[str, str]]:
    """The cheapest multipliers, and sturdier ones where those could run out of range."""
    permitted = toolbox.permitted
    costs = {name: toolbox.cost(multiplier, TWIDDLE) for name, multiplier in permitted.items()}
    affordable = min(costs.values()) + effort // 4
    names = [name for name, m in permitted.items() if m.is_variant or costs[name] <= affordable]
    roomy = [n for n, m in permitted.items() if m.limit(1) >= 1 << 31]
    if not any(permitted[name].limit(2) >= 16 * toolbox.q for name in names):
        names += roomy[:1]
    if toolbox.q > 1 << 26:
        names += roomy
    found = [(SINGLE, name) for name in dict.fromkeys(names)]
    if pairs:
        name = "plantard" if "plantard" in permitted else names[0]
        found += [(packing, name) for packing in toolbox.idioms.packings(name)]
    return found


class Family(Enum):
    """Routes of different families pay for the same work in different passes, so each has its own search."""

    FORWARD = auto()
    LAX = auto()  # Gentleman-Sande, reducing only what a store forces
    TIDY = auto()  # Gentleman-Sande, with each pass leaving room for the next
    COOLEY_TUKEY = auto()


def families(task: Task, strategy: Strategy) -> list[Family]:
    if not task.inverse:
        return [Family.FORWARD]
    found = []
    if strategy.inverse_form is not InverseForm.COOLEY_TUKEY:
        tight = task.toolbox.q << len(task.domain.radices) > 1 << task.work.bits
        found += [Family.LAX, *[Family.TIDY] * tight]
    return found + [Family.COOLEY_TUKEY] * (strategy.inverse_form is not InverseForm.GENTLEMAN_SANDE)


class Options:
    def __init__(self, task: Task, strategy: Strategy, family: Family) -> None:
        self.task, self.strategy, self.family = task, strategy, family
        self.layers = len(task.domain.radices)
        self.merge = strategy.inverse_merge if task.inverse else strategy.merge
        self.holdings = _holdings(task.toolbox, task.work.bits == 16, strategy.effort)
        if family in (Family.LAX, Family.TIDY):
            # Differences go negative, which a carried pair pays for at every product.
            self.holdings = [holding for holding in self.holdings if not self.style(*holding).borrows]

    def style(self, packing: str, name: str) -> Style:
        return style_for(self.task.toolbox, packing, name)

    def depths(self, done: int) -> list[int]:
        if self.merge:
            starts = {sum(self.merge[:k]): depth for k, depth in enumerate(self.merge)}
            return [starts[done]] if done in starts else []
        depths = range(1, min(MAX_DEPTH, self.layers - done) + 1)
        return [depth for depth in depths if span_of(self.task, done, depth).width <= MAX_WIDTH]

    def steps(self, done: int, depth: int, parts: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        span = span_of(self.task, done, depth)
        for steps in compositions(depth, parts):
            from_root = steps[::-1] if self.task.inverse else steps
            if all(
                span.can_fuse(span.first + sum(from_root[:k]), n, self.task.inverse)
                for k, n in enumerate(from_root)
            ):
                yield steps

    def biases(self, packing: str, name: str, left: int) -> list[int | None]:
        if self.style(packing, name).likes_unsigned:
            return [*sorted({left, 0}, reverse=True), None]
        return [None]

    def _forward(self, before: Progress, depth: int) -> Iterator[PassPlan]:
        left, q = self.layers - before.layers - depth, self.task.toolbox.q
        for packing, name in self.holdings:
            room = 16 if packing != SINGLE else 21 if self.task.work.bits == 16 else 30
            small = before.range.magnitude * q < 1 << room
            for bias in self.biases(packing, name, left):
                for steps in self.steps(before.layers, depth, (2, 1)):
                    for normalise in (
                        (False, True) if left and before.scales != (self.task.scale,) else (False,)
                    ):
                        yield PassPlan(steps, name, packing, bias=bias, normalise=normalise)
                if small and self.style(packing, name).has_exact_products:
                    for steps in self.steps(before.layers, depth, (depth,)):
                        for gain in (False, True) if left and not before.layers and q < 1 << 15 else (False,):
                            yield PassPlan(steps, name, packing, exact=True, bias=bias, gain=gain)

    def _twists(self, left: int) -> list[Twist]:
        mixed = self.strategy.inverse_form is None
        if self.family is Family.COOLEY_TUKEY:
            return [Twist.LATER] if left else [Twist.PASS, *[Twist.STEP] * mixed]
        return [Twist.STEP, *[Twist.PASS] * mixed]

    def _inverse(self, before: Progress, depth: int) -> Iterator[PassPlan]:
        left = self.layers - before.layers - depth
        headrooms, normalising = [0], [False, True] if left and self.task.scale else [False]
        if self.family is Family.TIDY and left:
            # Outputs that are reduced for headroom take the factor 1/n in the same product.
            headrooms, normalising = sorted({min(left, room) for room in (2, 3, 4)}), [True]
        elif self.family is Family.COOLEY_TUKEY:
            headrooms, normalising = [0, *[1] * (left > 0 and self.strategy.effort > 1)], [False]
        for (packing, name), twist, headroom in product(self.holdings, self._twists(left), headrooms):
            style = self.style(packing, name)
            crowded = style.register_limit == INT16 and before.range.magnitude << depth > 1 << 16
            if crowded and self.family is not Family.COOLEY_TUKEY:
                continue
            # A bias survives Cooley-Tukey butterflies only.
            biases = [None] if twist is Twist.STEP or headroom else self.biases(packing, name, left)
            for steps, bias, normalise in product(
                self.steps(before.layers, depth, (2, 1)), biases, normalising
            ):
                yield PassPlan(steps, name, packing, False, bias, headroom, twist, normalise)

    def after(self, before: Progress) -> Iterator[PassPlan]:
        for depth in self.depths(before.layers):
            yield from (self._inverse if self.task.inverse else self._forward)(before, depth)
