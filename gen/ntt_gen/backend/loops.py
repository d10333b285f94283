"""Puts a compiled body in its loop."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ntt_gen.backend.body import Body
from ntt_gen.backend.frame import cycles
from ntt_gen.backend.listing import Label, Line, Table
from ntt_gen.machine.isa import Instruction, Kind


@dataclass
class Nest:
    """A loop's code, from the moment that its pointers are in place."""

    lines: list[Line]
    table: Table | None
    cycles: int
    local_bytes: int
    moved: list[int]  # how far each pointer ends up from where it began

    @property
    def size(self) -> int:
        """Bytes of code and table, before any instruction is made narrow."""
        code = sum(isinstance(line, Instruction) for line in self.lines)
        return 4 * (code + (len(self.table.words) if self.table else 0))


def _table(body: Body, name: str) -> Table | None:
    if not body.columns:
        return None
    inner = body.counts[1] if body.row_per_inner else 1
    constants = [body.constants[value] for value in body.columns]
    rows = ((o, i) for o in range(body.counts[0]) for i in range(inner))
    return Table(name, tuple(constant.entry(*row) for row in rows for constant in constants))


def _set_up_constants(body: Body) -> tuple[list[Line], list[Line]]:
    """What runs once, and what runs for each iteration of the outer loop."""
    control, spare = body.loop.control, body.spare[0]
    once: list[Line] = []
    each: list[Line] = []
    for value, register in [*((value, spare) for value in body.parked), *body.residents.items()]:
        if value in body.columns:
            assert body.table is not None
            each.append(control.load(register, body.table, body.columns[value], None))
            continue
        word, formula = body.constants[value].entry(0, 0)
        code = control.constant(register, word)
        code[-1].note = formula
        once += code
        if value in body.parked:
            once.append(body.to_slot(spare, body.parked[value]))
    return once, each


def nest(compiled: Body, name: str, earlier: Sequence[Table] = ()) -> Nest:
    """A table that equals an earlier one is shared."""
    body = replace(compiled)  # slots are added below
    target, control = body.loop.target, body.loop.control
    spare, other = body.spare[:2]
    outer, inner = body.counts
    row = 4 * len(body.columns)
    movers = list(zip(body.pointers, body.strides, strict=True))
    once, outer_head = _set_up_constants(body)
    table = _table(body, name + "_table")
    if body.table is not None and table:
        table = next((known for known in earlier if known.words == table.words), table)
        once = [*control.address(body.table, table.name, name + "_address"), *once]
        movers.append((body.table, (row * inner, row) if body.row_per_inner else (row, 0)))

    def close(
        level: int, lines: list[Line], steps: list[int], end: int | None
    ) -> tuple[list[Line], list[Line]]:
        """The code that finds a loop's last address, and the code that ends each iteration."""
        pointer, strides = next(mover for mover in movers if mover[1][level])
        span = strides[level] * body.counts[level]
        before: list[Line] = [*control.offset(spare if end is None else end, pointer, span, spare)]
        after: list[Line] = []
        for (register, _), step in zip(movers, steps, strict=True):
            after += control.offset(register, register, step, other)
        if end is None:
            slot, end = body.new_slot(), spare
            before.append(body.to_slot(spare, slot))
            # The load should neither follow a store nor feed the very next instruction.
            after.insert(
                1 if target.core.pipeline.penalty(Kind.STORE, Kind.LOAD) else 0, body.from_slot(spare, slot)
            )
        distance = 4 * len(lines + after)
        return before, after + control.repeat(f"{name}_{('outer', 'inner')[level]}", pointer, end, distance)

    def repeated(lines: Sequence[Line], count: int) -> int:
        return (count - 1) * cycles(target, lines) + cycles(target, lines, taken=False)

    lines: list[Line] = list(body.instructions)
    moved = [0] * len(movers)
    if inner > 1:
        before, after = close(1, lines, [strides[1] for _, strides in movers], body.end)
        outer_head += before
        lines = [Label(name + "_inner"), *lines, *after]
        moved = [strides[1] * inner for _, strides in movers]
    total = cycles(target, outer_head) + repeated(lines, inner)
    lines = outer_head + lines
    if outer > 1:
        steps = [strides[0] - done for (_, strides), done in zip(movers, moved, strict=True)]
        before, after = close(0, lines, steps, None)
        once += before
        lines = [Label(name + "_outer"), *lines, *after]
        total = outer * total + repeated(after, outer)
        moved = [strides[0] * outer for _, strides in movers]
    return Nest(once + lines, table, total + cycles(target, once), body.stack_bytes, moved)
