"""What each step costs after the two before it, from tables that are read off the core's own clock.

Stalls that reach further back, as a blocking multiplier's do, are not seen.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ntt_gen.machine.core import Core
from ntt_gen.machine.isa import FIRST_VIRTUAL, Instruction, Kind, Op
from ntt_gen.machine.timing import Clock
from ntt_gen.search.anneal.rows import (
    CYCLES,
    FIRST,
    FORM,
    KIND,
    LOAD,
    NONE,
    OPERANDS_END,
    RESULT,
    STORE,
    Integers,
    Rows,
    compiled,
    only_renames,
)

_LOOK_BACK = 2
_NOTHING = -100  # equal to no variable, in any lap
_IN_MEMORY = 1 << 20  # added to a variable, this names its word of memory
_PLAIN = Instruction(Op("", "", Kind.ALU))


class Prices(NamedTuple):
    after_one: Integers  # cycles, by the form of the step before, its own, and whether it depends on that
    after_two: Integers  # by the same forms, if it depends on the step before that and so stalls; else 0


def price_tables(core: Core, forms: Sequence[Instruction]) -> Prices:
    """`forms` has a sample of each form of step. A dependence is through its first source, or its word."""
    result, unrelated = FIRST_VIRTUAL, FIRST_VIRTUAL + 1

    def cycles(earlier: Instruction, later: Instruction, depends: bool, between: int) -> int:
        clock, sources = Clock(core), [unrelated] * len(later.src)
        clock.issue(replace(earlier, dst=(result,) * len(earlier.dst)), address=0)
        for _ in range(between):
            clock.issue(_PLAIN)
        if depends and sources:
            sources[0] = result
        return clock.issue(replace(later, src=tuple(sources)), address=0 if depends else 4)

    def stalled(earlier: Instruction, later: Instruction) -> int:
        dependent = cycles(earlier, later, True, 1)
        return dependent if dependent > cycles(earlier, later, False, 1) else 0

    after_one = [[[cycles(a, b, depends, 0) for depends in (False, True)] for b in forms] for a in forms]
    return Prices(np.array(after_one), np.array([[stalled(a, b) for b in forms] for a in forms]))


@compiled
def _lap(at: int, n: int) -> int:
    """Positions below 0 are in the iteration before, and those from n on in the one after."""
    return (at >= n) - (at < 0)


@compiled
def _reads(rows: Rows, i: int, lap: int, first: int, second: int) -> bool:
    """Whether the step reads either variable."""
    if rows[i, KIND] == LOAD:
        return bool(int(rows[i, RESULT]) + lap + _IN_MEMORY == first)
    found = False
    for column in range(FIRST, OPERANDS_END):
        source = rows[i, column] + lap
        found |= (rows[i, column] != NONE) & ((source == first) | (source == second))
    return found


@compiled
def _made(rows: Rows, i: int, lap: int, column: int) -> int:
    if rows[i, KIND] == STORE and column == RESULT:
        return int(rows[i, FIRST]) + lap + _IN_MEMORY
    return _NOTHING if rows[i, column] == NONE else int(rows[i, column] + lap)


@compiled
def price_steps(
    rows: Rows, n: int, start: int, stop: int, prices: Prices, cycles: Integers
) -> tuple[int, int]:
    """Price steps `start` to `stop`, and the two instructions after, which may be in the next iteration.

    Fills `cycles` from `start` on. Returns how much that is over the steps' CYCLES, and where it ended.
    """
    at, beyond = start, 0
    for _ in range(_LOOK_BACK):
        at -= 1
        while only_renames(rows, at - _lap(at, n) * n):
            at -= 1
    # Of the last instruction and of the older one: its form, its result, and a second result or name.
    last_form = older_form = more = 0
    last = last_too = older = older_too = _NOTHING
    while (at < stop or beyond < _LOOK_BACK) and at < start + n:
        lap = _lap(at, n)
        i, price = at - lap * n, 0
        if only_renames(rows, i):
            old_name, new_name = rows[i, FIRST] + lap, rows[i, RESULT] + lap
            last_too = new_name if last == old_name else last_too
            older_too = new_name if older == old_name else older_too
        else:
            form = int(rows[i, FORM])
            price = prices.after_one[last_form, form, int(_reads(rows, i, lap, last, last_too))]
            if _reads(rows, i, lap, older, older_too):
                price = max(price, prices.after_two[older_form, form])
            older_form, older, older_too = last_form, last, last_too
            last_form, last, last_too = form, _made(rows, i, lap, RESULT), _made(rows, i, lap, RESULT + 1)
            beyond += at >= stop
        if at >= start:
            cycles[at] = price
            more += price - rows[i, CYCLES]
        at += 1
    return more, at


@compiled
def record_prices(rows: Rows, n: int, start: int, stop: int, cycles: Integers) -> None:
    for at in range(start, stop):
        rows[at - _lap(at, n) * n, CYCLES] = cycles[at]


@compiled
def total_cycles(rows: Rows, n: int, prices: Prices, cycles: Integers) -> int:
    price_steps(rows, n, 0, n, prices, cycles)
    record_prices(rows, n, 0, n, cycles)
    total = 0
    for i in range(n):
        total += cycles[i]
    return int(total)
