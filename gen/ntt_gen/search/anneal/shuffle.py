"""The annealer's common move: a few steps go some way up or down, with all that must stay beyond them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ntt_gen.search.anneal.rows import (
    ADD,
    DYING,
    FIRST,
    KIND,
    NONE,
    OPERANDS_END,
    ORDERED,
    RESULT,
    SECOND,
    Integers,
    Rows,
    compiled,
    copy_rows,
    dying_bit,
    only_renames,
)

Order = NDArray[np.bool_]  # by the ORDERED of two steps: whether they may not pass each other

_LARGEST_BLOCK, _FARTHEST = 4, 24


class Marks(NamedTuple):
    """By variable, the number of the latest move whose moving steps did each thing: none needs clearing."""

    read: Integers
    written: Integers
    added_to: Integers
    sum_opened: Integers  # by any step in the move's range
    live: Integers
    moving: Integers  # not by variable: the rows of the moving steps


@compiled
def _sources_end(rows: Rows, i: int) -> int:
    """Additions to one sum commute, so the sum so far does not count as a source."""
    return SECOND if rows[i, KIND] == ADD else OPERANDS_END


@compiled
def _must_move_too(rows: Rows, i: int, marks: Marks, move: int) -> bool:
    for column in range(FIRST, _sources_end(rows, i)):
        source = rows[i, column]
        if source != NONE and (marks.written[source] == move or marks.added_to[source] == move):
            return True
    for column in range(RESULT, FIRST):
        result = rows[i, column]
        if result != NONE:
            if marks.read[result] == move or marks.written[result] == move:
                return True
            if marks.added_to[result] == move and rows[i, KIND] != ADD:
                return True
    return False


@compiled
def _keeps_order(saved: Rows, i: int, order: Order, marks: Marks, count: int) -> bool:
    """With any of the steps that are moving so far."""
    if saved[i, ORDERED] != NONE:
        for k in range(count):
            other = saved[marks.moving[k], ORDERED]
            if other != NONE and order[saved[i, ORDERED], other]:
                return True
    return False


@compiled
def shuffle(rows: Rows, n: int, saved: Rows, order: Order, marks: Marks, move: int) -> tuple[int, int]:
    """Returns the range that changed, which `saved` gets as it was. Small and short moves are likeliest."""
    way = 1 if np.random.random() < 0.5 else -1
    origin, block = np.random.randint(n), 1 + int(np.random.random() ** 3 * _LARGEST_BLOCK)
    reach = block + 1 + int(np.random.random() ** 4 * _FARTHEST)
    end = min(max(origin + way * reach, -1), n)
    start, stop = (origin, end) if way > 0 else (end + 1, origin + 1)
    copy_rows(saved, start, rows, start, stop - start)
    to, count = origin, 0
    for i in range(origin, end, way):
        if only_renames(saved, i):
            marks.sum_opened[saved[i, RESULT]] = move
        in_block = abs(i - origin) < block
        if in_block or _must_move_too(saved, i, marks, move) or _keeps_order(saved, i, order, marks, count):
            for column in range(FIRST, _sources_end(saved, i)):
                marks.read[saved[i, column]] = move
            for column in range(RESULT, FIRST):
                (marks.added_to if saved[i, KIND] == ADD else marks.written)[saved[i, column]] = move
            marks.moving[count] = i
            count += 1
        else:
            copy_rows(rows, to, saved, i, 1)
            to += way
    for k in range(count):
        copy_rows(rows, to + way * k, saved, marks.moving[k], 1)
    _reopen_sums(rows, start, stop, marks, move)
    _find_last_uses(rows, saved, start, stop, marks.live)
    return start, stop


@compiled
def _reopen_sums(rows: Rows, start: int, stop: int, marks: Marks, move: int) -> None:
    """Whichever addition now comes first opens its sum."""
    for i in range(start, stop):
        if rows[i, KIND] == ADD:
            total = rows[i, RESULT]
            rows[i, SECOND] = NONE if marks.sum_opened[total] == move else total
            marks.sum_opened[total] = 0


@compiled
def _find_last_uses(rows: Rows, saved: Rows, start: int, stop: int, live: Integers) -> None:
    """What is live after the range is as it was, so the old order tells it."""
    for i in range(start, stop):
        for column in range(OPERANDS_END - 1, RESULT - 1, -1):
            live[saved[i, column]] = not saved[i, DYING] & dying_bit(column)
    for i in range(stop - 1, start - 1, -1):
        rows[i, DYING] = 0
        for column in range(RESULT, OPERANDS_END):
            variable = rows[i, column]
            if variable != NONE:
                if not live[variable]:
                    rows[i, DYING] |= dying_bit(column)
                live[variable] = column >= FIRST
