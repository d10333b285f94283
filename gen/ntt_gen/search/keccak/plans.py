"""Searches for a Keccak plan.

It ranks the orders of chi's ten rows by a quick estimate, anneals a plan from each of the best, and then
keeps the better half for twice the steps until one is left. The same options give the same plan.
"""

import random
from collections.abc import Callable, Sequence
from itertools import chain, pairwise, permutations, product

from msgspec.structs import replace

from ntt_gen.kernels.keccak.model import COLUMNS, ROWS, TABLE, WORDS, round_graph
from ntt_gen.kernels.keccak.plan import Plan, rotates_for_free, row_goals, spelled
from ntt_gen.kernels.keccak.steps import Live, Rounds, Value
from ntt_gen.kernels.keccak.stretches import Stretch, Stretches, loop_registers
from ntt_gen.machine.core import Target
from ntt_gen.search.anneal.annealer import anneal
from ntt_gen.search.keccak.complement import complemented_words
from ntt_gen.search.keccak.translate import LoopTranslator, StraightTranslator
from ntt_gen.spec.keccak import Layout

Order = tuple[str, ...]  # of the rows

_FIRST_EXCESS = 100  # registers too many, summed over the steps, that the annealer tolerates at first
_COMPLEMENT_EFFORT = 100  # its steps are that much quicker than the annealer's


def row_orders(layout: Layout, rng: random.Random) -> list[Order]:
    """The likeliest first. Interleaved rows take one word of the lanes at a time, for five open sums."""
    planes = list(permutations(range(5)))
    if layout is Layout.PLAIN:
        orders = [tuple(f"{y}{half}" for y in ys for half in range(2)) for ys in planes]
    else:
        orders = [
            (*(f"{y}{half}" for y in early), *(f"{y}{1 - half}" for y in late))
            for half, early, late in product(range(2), planes, planes)
        ]
    rounds = Rounds(round_graph(layout, rotating=False))
    words = {}
    for row in ROWS:
        needed = rounds.needed([Value(f"t{x}{row}", 1) for x in range(5)], {Value(w, 0) for w in WORDS})
        words[row] = [value.name[1:] for value in needed if value.name[0] == "b"]
    effects = {row: {word[0] + word[2] for word in words[row]} for row in ROWS}

    def estimate(order: Order) -> float:
        # Neighbours that share theta's words save loads, as does a word read soon after it is made.
        shared = sum(len(effects[a] & effects[b]) for a, b in pairwise(order))
        fresh = sum(
            w[1:] == order[late] for early, late in ((0, -1), (0, -2), (1, -1)) for w in words[order[early]]
        )
        return rng.uniform(0, 3) - shared - 2 * fresh

    return sorted(orders, key=estimate)


def first_plan(target: Target, blank: Plan, order: Order, rng: random.Random) -> Plan:
    """A plan that adds each word to its parity at once, and keeps nothing in registers between rounds."""
    parities = {column: "".join(row[0] for row in order if row[1] == column[1]) for column in COLUMNS}
    plan = replace(blank, parities=parities)
    rounds = Rounds(plan.graph(target))
    # The sum that each word of the state goes into; the first two of a column share one.
    sums = {use.name: name for name, node in rounds.graph.items() if name[0] in "pc" for use in node.uses[1:]}
    starts = {y: rng.randrange(5) for y in "01234"}
    rows = [row_goals(row, starts[row[0]]) for row in order]
    if plan.layout is Layout.PLAIN:  # a rotation gives both words of a lane at once
        rows = [list(chain(*zip(*rows[k : k + 2], strict=True))) for k in range(0, len(rows), 2)]
    goals = []
    for name in chain(*rows):
        goals.append(Value(name, 1))
        if name in sums:
            goals.append(Value(sums[name], 2))
    goals += [Value(f"d{column}", 2) for column in COLUMNS]
    carried = [*(Value(word, 0) for word in WORDS), *(Value(f"d{column}", 1) for column in COLUMNS)]
    before, after = (Value(TABLE, 1), *carried), tuple(value.later(1) for value in carried)
    steps = rounds.fitted(rounds.needed(goals, before), plan.registers, Live((), before), Live((), after))
    return replace(plan, steps=spelled(steps))


def search(
    target: Target,
    layout: Layout,
    candidates: int,
    steps: int,
    seed: int = 0,
    report: Callable[[Sequence[int]], None] = lambda cycles: None,
) -> Plan:
    """Each stage takes `candidates * steps` steps. `report` gets its plans' cycles for a round."""
    rng, registers = random.Random(seed), loop_registers(target)
    complemented = (
        () if rotates_for_free(target) else complemented_words(layout, _COMPLEMENT_EFFORT * steps, seed)
    )
    blank = Plan(layout=layout, registers=registers, complemented=complemented, steps="")
    plans = [first_plan(target, blank, order, rng) for order in row_orders(layout, rng)[:candidates]]
    while True:
        ranked = []
        for plan in plans:
            translator, moves = LoopTranslator(target, plan), steps * candidates // len(plans)
            rows, cycles = anneal(translator.problem(), moves, _FIRST_EXCESS, rng.getrandbits(31))
            ranked.append((cycles, translator.plan_of(rows)))
        ranked.sort(key=lambda pair: pair[0])
        report([cycles for cycles, _ in ranked])
        if len(ranked) == 1:
            return with_ways(target, ranked[0][1], steps, seed)
        plans = [plan for _, plan in ranked[: len(ranked) // 2]]


def with_ways(target: Target, plan: Plan, steps: int, seed: int) -> Plan:
    """The plan with its peeled rounds annealed too."""
    stretches, found = Stretches(target, plan), {}
    if not stretches.peeled:
        return plan
    for stretch, edges in stretches.edges.items():
        translator = StraightTranslator(stretches.rounds[stretch], stretches.steps[stretch], *edges)
        rows, _ = anneal(translator.problem(target, stretches.outer_registers), steps, _FIRST_EXCESS, seed)
        found[stretch] = spelled(translator.steps_of(rows))
    return replace(plan, way_in=found[Stretch.IN], way_out=found[Stretch.OUT])
