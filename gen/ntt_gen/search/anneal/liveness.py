"""Which values are live where, and by how much they overrun the registers."""

from ntt_gen.search.anneal.rows import (
    ADD,
    ARRIVES,
    ARRIVES_STORED,
    CARRIED,
    DYING,
    EDGES,
    FIRST,
    KIND,
    LAPS,
    LEAVES,
    LEAVES_STORED,
    LIVE,
    LOAD,
    NONE,
    OPERANDS_END,
    PINNED,
    RESULT,
    SECOND,
    STORE,
    Integers,
    Rows,
    compiled,
    dying_bit,
    remove,
)

_SOUND, _MISUSED = -1, -2


@compiled
def _count_dying(rows: Rows, i: int, start: int, stop: int) -> int:
    count = 0
    for column in range(start, stop):
        count += rows[i, DYING] >> column - RESULT & 1
    return count


@compiled
def step_excess(rows: Rows, i: int, registers: int) -> int:
    """A result that is never read still takes a register for the moment."""
    return max(int(rows[i, LIVE]) + _count_dying(rows, i, RESULT, FIRST) - registers, 0)


@compiled
def recount(rows: Rows, start: int, stop: int, live: int, registers: int) -> int:
    """Fill in LIVE, given its value before `start`, and return the excess over those steps."""
    excess = 0
    for i in range(start, stop):
        for column in range(RESULT, FIRST):
            live += rows[i, column] != NONE
        live -= _count_dying(rows, i, RESULT, OPERANDS_END)
        rows[i, LIVE] = live
        excess += step_excess(rows, i, registers)
    return excess


@compiled
def carried_registers(names: Integers) -> int:
    total = 0
    for name in range(len(names)):
        total += names[name, CARRIED]
    return int(total)


@compiled
def _column_of(rows: Rows, i: int, name: int) -> int:
    for column in range(RESULT, OPERANDS_END):
        if rows[i, column] // LAPS == name:
            return column
    return NONE


@compiled
def writes(rows: Rows, i: int, name: int) -> bool:
    """Of a step that touches the name."""
    return _column_of(rows, i, name) < FIRST


@compiled
def find_touches(rows: Rows, n: int, name: int, times: Integers) -> int:
    """Fill `times` with the steps that touch a name, in the order that one of its values meets them.

    A time is `iterations * n + row`. Returns their number.
    """
    count = 0
    for i in range(n):
        column = _column_of(rows, i, name)
        if column != NONE:
            time, k = (LAPS - 1 - rows[i, column] % LAPS) * n + i, count
            while k and times[k - 1] > time:
                times[k] = times[k - 1]
                k -= 1
            times[k] = time
            count += 1
    return count


@compiled
def _is_defined_before_use(rows: Rows, n: int, name: int, edges: int, times: Integers, count: int) -> bool:
    """Also links each ADD to the sum before it."""
    defined, stored, read = edges & ARRIVES != 0, edges & ARRIVES_STORED != 0, False
    for k in range(count):
        i = times[k] % n
        kind, written = rows[i, KIND], writes(rows, i, name)
        if (kind == LOAD and not stored) or (not written and not defined):
            return False
        if kind == ADD and written:
            if read:  # a reader would have seen only part of the sum
                return False
            rows[i, SECOND] = rows[i, RESULT] if defined else NONE
            _set_dying(rows, i, SECOND, defined)
            stored = False
        defined = True
        stored = stored or kind == STORE
        read = read or not (written or kind == STORE)
    return True


@compiled
def _set_dying(rows: Rows, i: int, column: int, dies: bool) -> None:
    rows[i, DYING] &= ~dying_bit(column)
    if dies:
        rows[i, DYING] |= dying_bit(column)


@compiled
def _mark_last_uses(rows: Rows, n: int, name: int, names: Integers, times: Integers) -> int:
    """Also counts CARRIED. Returns _SOUND, _MISUSED, or the row of a load or store that serves nothing."""
    count, edges = find_touches(rows, n, name, times), names[name, EDGES]
    if not _is_defined_before_use(rows, n, name, edges, times, count):
        return _MISUSED
    live, wanted_in_memory, carried = edges & LEAVES != 0, edges & LEAVES_STORED != 0, 0
    for k in range(count - 1, -1, -1):
        i = times[k] % n
        kind, column = rows[i, KIND], _column_of(rows, i, name)
        if live and k + 1 < count:
            carried += times[k + 1] // n - times[k] // n
        if (kind == LOAD and not live) or (kind == STORE and not wanted_in_memory):
            # A pinned first load keeps the later ones in their iteration: only another may take its place.
            irreplaceable = k == 0 and rows[i, PINNED] and not rows[times[1] % n, PINNED]
            return _MISUSED if irreplaceable else int(i)
        wanted_in_memory = kind == LOAD or (wanted_in_memory and kind != STORE)
        _set_dying(rows, i, column, not live)
        adds_to_itself = kind == ADD and rows[i, SECOND] != NONE
        live = column >= FIRST or adds_to_itself
    names[name, CARRIED] = carried + live
    return _MISUSED if live and not edges & ARRIVES else _SOUND


@compiled
def relink(rows: Rows, n: int, name: int, names: Integers, times: Integers) -> int:
    """Bring a name up to date after an edit. Returns the new length, or 0 if the edit broke the program."""
    while True:
        verdict = _mark_last_uses(rows, n, name, names, times)
        if verdict == _SOUND:
            return n
        if verdict == _MISUSED:
            return 0
        n = remove(rows, n, verdict)
