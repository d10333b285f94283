"""Compiles the body of one loop: decides where its constants live, then fits, schedules and allocates."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

import numpy as np

from ntt_gen.backend.assign import assign
from ntt_gen.backend.ir import Constant, Loop
from ntt_gen.backend.schedule import schedule
from ntt_gen.backend.spill import FETCH, RELOAD, SPILL, fit, lifetimes, pressure, rewritten
from ntt_gen.machine.isa import Instruction


@dataclass(frozen=True)
class Tuning:
    slack: int = 0  # registers kept clear of constants, for the scheduler to use
    urgency: int = 0  # see the scheduler
    tabled: bool = False  # spend a register on a table even if no constant varies
    store_weight: float = 2  # how much dearer it is to evict a value that must be stored first
    on_stack: bool = False  # spill to the stack even where FPU registers are allowed


@dataclass
class Body:
    """A loop's compiled body, and what must be set up around it."""

    loop: Loop
    counts: tuple[int, int]  # the outer count is 1 unless the loop is really nested
    strides: list[tuple[int, int]]  # of each pointer, to match
    constants: dict[int, Constant]
    pointers: list[int]  # registers
    spare: list[int] = field(default_factory=list)  # registers that are free between iterations
    table: int | None = None  # its register
    end: int | None = None  # the register of the inner loop's last address, if there is one to spare
    residents: dict[int, int] = field(default_factory=dict)  # constant: register
    columns: dict[int, int] = field(default_factory=dict)  # constant: its offset in a row of the table
    parked: dict[int, int] = field(default_factory=dict)  # constant: its slot
    slots: int = 0
    spill_registers: range = range(0)  # these are the first slots, and the stack holds the rest
    instructions: list[Instruction] = field(default_factory=list)

    @property
    def row_per_inner(self) -> bool:
        return any(constant.words.shape[1] > 1 for constant in self.constants.values())

    def to_slot(self, value: int, slot: int) -> Instruction:
        if slot < len(self.spill_registers):
            return self.loop.control.move(self.spill_registers[slot], value)
        return self.loop.control.store_slot(value, self._stack_offset(slot))

    def from_slot(self, dst: int, slot: int) -> Instruction:
        if slot < len(self.spill_registers):
            return self.loop.control.move(dst, self.spill_registers[slot])
        return self.loop.control.load_slot(dst, self._stack_offset(slot))

    @property
    def stack_bytes(self) -> int:
        return max(0, self._stack_offset(self.slots))

    def _stack_offset(self, slot: int) -> int:
        return 4 * (slot - len(self.spill_registers))

    def new_slot(self) -> int:
        self.slots += 1
        return self.slots - 1


class OutOfReach(Exception):
    """The body needs more table or stack than an offset can reach."""


def _unnested(loop: Loop) -> Body:
    """A loop with a single count runs it as its inner one, and only the constants in use are kept."""
    used = {value for instruction in loop.instructions for value in instruction.src}
    constants = {value: constant for value, constant in loop.constants.items() if value in used}
    counts, strides = loop.counts, [pointer.strides for pointer in loop.pointers]
    if counts[1] == 1:
        counts, strides = (1, counts[0]), [(0, outer) for outer, _ in strides]
        constants = {v: Constant(c.words.T, c.formula, c.subjects.T) for v, c in constants.items()}
    return Body(loop, counts, strides, constants, [])


def _pin_pointers(body: Body) -> list[int]:
    """A pointer stays in the register that its argument came in. Returns the registers left."""
    target = body.loop.target
    pool = list(target.registers)
    wanted = {p.buffer.argument: p for p in reversed(body.loop.pointers) if p.buffer.argument is not None}
    own = {pointer: target.core.isa.arguments[argument] for argument, pointer in wanted.items()}
    pool = [register for register in pool if register not in own.values()]
    body.pointers = [own[pointer] if pointer in own else pool.pop(0) for pointer in body.loop.pointers]
    return pool


def _choose_residents(body: Body, code: list[Instruction], limit: int) -> tuple[list[int], int]:
    """The constants that can keep a register through the inner loop, and the peak of registers in use."""
    spans = lifetimes(code)
    load = np.array(pressure(len(code), spans.values()))
    fetched: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for instruction in code:
        if instruction.op is FETCH and body.constants[instruction.imm[0]].words.shape[1] == 1:
            fetched[instruction.imm[0]].append(spans[instruction.dst[0]])
    chosen = []
    if body.counts[1] > 1:
        for value in sorted(fetched, key=lambda v: (-len(fetched[v]), sum(a - b for a, b in fetched[v]))):
            trial = load + 1
            for start, stop in fetched[value]:
                trial[start:stop] -= 1
            if trial.max() <= limit:
                load = trial
                chosen.append(value)
    return chosen, int(load.max())


def _fetch(body: Body, value: int, dst: int, few_rows: bool, times: int) -> list[Instruction]:
    constant, control = body.constants[value], body.loop.control
    if constant.invariant:
        word, formula = constant.entry(0, 0)
        direct = control.constant(dst, word, body.loop.fresh)
        if len(direct) > 1 and body.counts[0] * body.counts[1] * times > 3 and not few_rows:
            if value not in body.parked:
                body.parked[value] = body.new_slot()
            direct = [body.from_slot(dst, body.parked[value])]
        if len(direct) == 1 or not few_rows:
            direct[-1].note = formula
            return direct
    assert body.table is not None
    return [control.load(dst, body.table, body.columns.setdefault(value, 4 * len(body.columns)), None)]


def fitted_body(loop: Loop, tuning: Tuning) -> Body:
    """The body on virtual registers that fit, not yet scheduled."""
    body = _unnested(loop)
    if not tuning.on_stack:
        body.spill_registers = loop.control.spill_registers
    pool = _pin_pointers(body)
    varying = [constant.words.shape for constant in body.constants.values() if not constant.invariant]
    if varying or tuning.tabled or len(body.constants) > 2 * len(pool):
        body.table = pool.pop(0)
    rows = body.counts[0] * (body.counts[1] if body.row_per_inner else 1)
    pinned = {
        pointer.register: register for pointer, register in zip(loop.pointers, body.pointers, strict=True)
    }
    code = [rewritten(i, i.dst, tuple([pinned.get(v, v) for v in i.src])) for i in loop.instructions]
    fitted = fit(
        code,
        len(pool) - tuning.slack,
        body.constants,
        loop.fresh,
        reload=True,
        store_weight=tuning.store_weight,
    )
    body.slots = fitted.slots
    residents, peak = _choose_residents(body, fitted.instructions, len(pool) - tuning.slack)
    if body.counts[1] > 1 and peak < len(pool) - tuning.slack:
        body.end = pool.pop()
    body.residents = {value: pool.pop() for value in residents}
    for value in residents:
        if not body.constants[value].invariant:
            body.columns[value] = 4 * len(body.columns)
    names: dict[int, int] = {}
    few_rows = body.table is not None and rows <= 4
    fetches = Counter(instruction.imm[0] for instruction in fitted.instructions if instruction.op is FETCH)
    for instruction in fitted.instructions:
        op, dst = instruction.op, instruction.dst
        instruction.src = tuple([names.get(value, value) for value in instruction.src])
        if op is FETCH and instruction.imm[0] in body.residents:
            names[dst[0]] = body.residents[instruction.imm[0]]
        elif op is FETCH:
            body.instructions += _fetch(
                body, instruction.imm[0], dst[0], few_rows, fetches[instruction.imm[0]]
            )
        elif op is SPILL:
            body.instructions.append(body.to_slot(instruction.src[0], instruction.imm[0]))
        elif op is RELOAD:
            body.instructions.append(body.from_slot(dst[0], instruction.imm[0]))
        else:
            body.instructions.append(instruction)
    if 4 * max(len(body.columns), body.slots + 8) not in loop.target.core.isa.offsets:
        raise OutOfReach
    body.spare = pool
    return body


def compile_body(loop: Loop, tuning: Tuning) -> Body:
    body, core, filler = fitted_body(loop, tuning), loop.target.core, None
    if any(unit.yields_port_at is not None for unit in core.pipeline.units):
        filler = body.to_slot(loop.target.core.isa.sp, body.new_slot())
        filler.note = "leaves the write port to the multiplier"
    code = schedule(body.instructions, core, len(body.spare), tuning.urgency, filler=filler)
    body.instructions, _ = assign(code, body.spare)
    return body
