"""The table of round constants, and the pointer into it that also counts the rounds."""

from collections.abc import Sequence

from ntt_gen.backend.cyclic import parallel_move
from ntt_gen.backend.listing import Line, Table, most_bytes
from ntt_gen.backend.selector import control_for
from ntt_gen.machine.core import Target
from ntt_gen.spec.codec import LANE_BYTES
from ntt_gen.spec.keccak import FULL_ROUNDS, Layout, round_constants, words_of

# No register is spent on the pointer and its end: they have the first two stack slots.
TABLE_SLOT, END_SLOT = 0, 4
COUNTER_BYTES = 8
LOOP = "rounds"  # the label


def constant_table(layout: Layout, count: int) -> Table:
    words = [
        (word, f"round {number}, word {half}")
        for number, constant in enumerate(round_constants(count), FULL_ROUNDS - count)
        for half, word in enumerate(words_of(constant, layout))
    ]
    return Table("constants", tuple(words))


def start_counting(target: Target, free: Sequence[int], rounds: int) -> list[Line]:
    """Point at the first constant, for a loop that is to stop so many rounds on."""
    control, (table, end) = control_for(target), free[:2]
    return [
        *control.address(table, "constants", "constants_address"),
        *control.offset(end, table, LANE_BYTES * rounds, end),
        control.store_slot(table, TABLE_SLOT),
        control.store_slot(end, END_SLOT),
    ]


def next_iteration(
    target: Target, free: Sequence[int], rounds: int, body: Sequence[Line], swapping: Sequence[int] = ()
) -> list[Line]:
    """Move on by so many constants, and branch back over the body unless they were the last.

    The two registers of `swapping`, if given, trade values while the loads are under way.
    """
    control, (table, end) = control_for(target), free[:2]
    swap = parallel_move(control, dict(zip(swapping, reversed(swapping), strict=True)), end)
    lines: list[Line] = [control.load_slot(table, TABLE_SLOT), *swap, control.load_slot(end, END_SLOT)]
    lines += [
        *control.offset(table, table, LANE_BYTES * rounds, table),
        control.store_slot(table, TABLE_SLOT),
    ]
    distance = most_bytes((*body, *lines))
    return lines + control.repeat(LOOP, table, end, distance)
