"""Shares a function's bytes among its stages by choosing how far each is unrolled."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import msgspec

from ntt_gen.backend.body import Body, OutOfReach, Tuning, compile_body
from ntt_gen.backend.loops import nest
from ntt_gen.backend.selector import control_for
from ntt_gen.kernels.cost import LOOP_COST, byte_price, loop_ends
from ntt_gen.kernels.stage import Stage
from ntt_gen.spec.strategy import Strategy

FRAME_BYTES = 128  # about what a prologue and an epilogue take


class LoopPlan(msgspec.Struct, frozen=True, order=True, omit_defaults=True, array_like=True):
    """The unrolling, then the fields of the back end's `Tuning`."""

    unroll: int
    slack: int = 0
    urgency: int = 0
    tabled: bool = False
    store_weight: float = 2.0
    on_stack: bool = False


class Budget(NamedTuple):
    """Bytes for one function, unless even its smallest form is larger."""

    total: int
    code: int

    def holds(self, code: int, tables: int) -> bool:
        """A large ring's tables cannot shrink, so code always keeps a third of the total."""
        return code <= min(self.code, max(self.total - tables, self.total // 3))


class Choice(NamedTuple):
    cycles: float
    size: int
    tables: int  # the part of the size that is not code
    plans: tuple[LoopPlan, ...]
    table: tuple[tuple[int, str], ...] = ()  # of a single stage


@lru_cache(maxsize=32)
def compiled(stage: Stage, plan: LoopPlan) -> Body:
    unroll, *tuning = msgspec.structs.astuple(plan)
    return compile_body(stage.loop(unroll), Tuning(*tuning))


def _tunings(stage: Stage, unroll: int, effort: int) -> list[LoopPlan]:
    """The likeliest first."""
    pairs = [(2, 0), (4, 4), (0, 0), (5, 1), (1, 1), (4, 30), (2, 2), (7, 2), (3, 0), (1, 4)][: 2 * effort]
    if not stage.target.core.pipeline.has_latencies:
        pairs = [(slack, 0) for slack in range(min(3, 1 + effort))]
    tables = (False, True) if effort > 1 and stage.counts[0] == 1 else (False,)
    stacks = (False, True) if control_for(stage.target).spill_registers else (False,)
    return [LoopPlan(unroll, *pair, t, on_stack=s) for t in tables for s in stacks for pair in pairs]


def _measured(stage: Stage, plan: LoopPlan) -> Choice | None:
    try:
        body = compiled(stage, plan)
    except OutOfReach:
        return None
    code = nest(body, "")
    narrow_syntax = stage.target.core.isa.narrow_syntax
    # About half of the instructions that could be 16 bits find a partner.
    size = code.size - sum(narrow_syntax(i) is not None for i in body.instructions)
    words = code.table.words if code.table else ()
    return Choice(code.cycles, size, 4 * len(words), (plan,), words)


@lru_cache(maxsize=256)
def _choices(stage: Stage, effort: int, budget: int) -> list[Choice]:
    """Small bodies are compiled and measured. Larger ones are extrapolated from the largest of those."""
    length = len(stage.loop(1).instructions)
    affordable = [u for u in stage.unrolls if u == 1 or 3 * u * length < budget]
    measurable = [u for u in affordable if u == 1 or u * length <= 100 * effort**2]
    found = []
    for unroll in measurable if effort > 1 else measurable[-1:]:
        trials = (_measured(stage, plan) for plan in _tunings(stage, unroll, effort))
        best = sorted(filter(None, trials))[:1]
        if best and effort > 2:
            refined = (
                msgspec.structs.replace(best[0].plans[0], store_weight=w) for w in (1.0, 1.4, 3.0, 6.0)
            )
            best = sorted([*best, *filter(None, (_measured(stage, plan) for plan in refined))])[:1]
        found += best
    if not found:
        raise OutOfReach

    known = found[-1]
    (sample,) = known.plans
    body_size = 4 * len(compiled(stage, sample).instructions) / sample.unroll
    issue = stage.target.core.pipeline.plain
    for unroll in affordable:
        if all(choice.plans[0].unroll != unroll for choice in found):
            cycles = known.cycles + LOOP_COST * issue * (
                loop_ends(stage, unroll) - loop_ends(stage, sample.unroll)
            )
            size = known.size + int(body_size * (unroll - sample.unroll))
            found.append(
                Choice(cycles, size, known.tables, (msgspec.structs.replace(sample, unroll=unroll),))
            )
    return found


def share_budget(stages: Sequence[tuple[Stage, int]], strategy: Strategy, budget: Budget) -> list[Choice]:
    """Ways to unroll stages that each run so many times: best first, and last the smallest way of all."""
    measured = [(_choices(stage, strategy.effort, budget.code), rounds) for stage, rounds in stages]
    price = byte_price(strategy.goal, sum(rounds * options[0].cycles for options, rounds in measured))
    front = [Choice(0, 0, 0, ())]
    tables = set()
    for options, rounds in measured:
        shared = options[0].tables * (options[0].table in tables)  # equal tables are stored once
        tables.add(options[0].table)
        joined = (
            Choice(
                a.cycles + rounds * b.cycles,
                a.size + b.size - shared,
                a.tables + b.tables - shared,
                a.plans + b.plans,
            )
            for a in front
            for b in options
        )
        front = []
        for choice in sorted(joined, key=lambda c: (c.size, c.cycles)):
            fits = budget.holds(choice.size - choice.tables + FRAME_BYTES, choice.tables)
            if not front or (
                fits and choice.cycles < front[-1].cycles - price * (choice.size - front[-1].size)
            ):
                front.append(choice)
    return front[::-1]
