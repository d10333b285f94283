"""Software pipelining: each round of a loop ends one iteration and begins the next.

A plain loop waits while its first results are on their way, and again while its last ones drain. Cut the
body into a head and a tail, and the loop runs as

    head(0);  tail(i) + head(i + 1) for each i but the last;  tail(last)

That is the same stream of instructions, so it fits the same registers. But the scheduler now sees a tail
and the next head side by side, and fills the waits of each with the other. The price is a second copy.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ntt_gen.backend.assign import assign
from ntt_gen.backend.cyclic import close_loop, parallel_move
from ntt_gen.backend.ir import Loop
from ntt_gen.backend.spill import rewritten
from ntt_gen.machine.isa import FIRST_VIRTUAL, Instruction, Kind


class Pipelined(NamedTuple):
    """On physical registers."""

    prologue: list[Instruction]
    kernel: list[Instruction]
    epilogue: list[Instruction]
    idle: list[int]  # registers that carry nothing from one round to the next


def _of_iteration(code: Sequence[Instruction], which: str) -> list[Instruction]:
    """Comments speak of the loop's current iteration, unless they say otherwise."""
    return [replace(i, note=f"{i.note} ({which} iteration)") if i.note else i for i in code]


def _next_iteration(
    head: Sequence[Instruction], loop: Loop, strides: Mapping[int, int]
) -> tuple[list[Instruction], dict[int, int]] | None:
    """The head as it reads before the pointers have moved on, and the new name of each of its values."""
    names = {
        value: loop.fresh() for instruction in head for value in instruction.dst if value >= FIRST_VIRTUAL
    }
    code = []
    for instruction in head:
        dst, src = (tuple(names.get(v, v) for v in values) for values in (instruction.dst, instruction.src))
        instruction = rewritten(instruction, dst, src)
        if instruction.op.kind in (Kind.LOAD, Kind.STORE):
            stride, src = strides.get(src[-1], 0), src[:-1]
            offset, place = instruction.imm[0] + stride, instruction.place
            if offset not in loop.target.core.isa.offsets:
                return None
            place = place and place._replace(offset=place.offset + stride)
            instruction = replace(instruction, imm=(offset,), place=place)
        if any(strides.get(value) for value in src):
            return None  # it computes with a pointer, and has no offset to make up for the stride
        code.append(instruction)
    return _of_iteration(code, "next"), names


def pipelined(
    head: Sequence[Instruction],
    tail: Sequence[Instruction],
    loop: Loop,
    strides: Mapping[int, int],
    pool: Sequence[int],
    scheduled: Callable[..., list[Instruction]],
) -> Pipelined | None:
    """None if the head cannot reach the next iteration's data. `strides` is by a pointer's register."""
    advanced = _next_iteration(head, loop, strides)
    if advanced is None:
        return None
    next_head, names = advanced
    carried = [value for value in dict.fromkeys(v for i in tail for v in i.src) if value in names]
    handed_on = [names[value] for value in carried]

    prologue, homes = assign(
        scheduled(_of_iteration(head, "first"), live_out=carried), pool, live_out=carried
    )
    epilogue, _ = assign(scheduled(_of_iteration(tail, "last"), live_in=carried), pool, homes)
    order = scheduled([*tail, *next_head], live_in=carried, live_out=handed_on, preceding=head)
    wishes = {names[value]: homes[value] for value in carried}
    kernel, ends = assign(order, pool, homes, handed_on, wishes)

    idle = [register for register in pool if register not in homes.values()]
    if not idle:
        return None
    kernel, moves = close_loop(kernel, pool, {home: ends[value] for value, home in wishes.items()})
    return Pipelined(prologue, kernel + parallel_move(loop.control, moves, idle[0]), epilogue, idle)
