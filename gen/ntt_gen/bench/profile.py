"""Where the cycles of a trace go."""

import math
from collections import Counter
from enum import Enum, StrEnum, auto

from ntt_gen.machine.isa import Instruction, Kind
from ntt_gen.verify.engine import STACK
from ntt_gen.verify.trace import Trace


class Use(StrEnum):
    ARITHMETIC = "arithmetic"  # on the data
    MEMORY = "memory"  # loads and stores of the arguments
    TWIDDLES = "twiddles"  # loads from tables, and constants built in registers
    STACK = "stack"  # saves and spills
    STALLS = "stalls"  # whatever an instruction takes beyond its best case
    CONTROL = "control"  # branches, counters and pointers


class _Content(Enum):
    CONSTANT = auto()  # perhaps still half built
    PUBLIC = auto()
    DATA = auto()


_LOADS = (Kind.LOAD, Kind.LOAD_DOUBLE, Kind.LOAD_MULTIPLE)
_JUMPS = (Kind.BRANCH, Kind.JUMP, Kind.JUMP_REGISTER)


def profile(trace: Trace) -> dict[Use, int]:
    """The shares add up to the trace's cycles."""
    pipeline, shares, flow = trace.core.pipeline, Counter[Use](), _Flow(trace)
    load_cycles = math.ceil(pipeline.least_cycles(Kind.LOAD))
    for step, address, cycles in trace.priced():
        instruction, kind = step.instruction, step.instruction.op.kind
        if kind in _JUMPS or kind is Kind.LOAD_MULTIPLE:  # refilling the pipeline is a part of their work
            useful = cycles
        else:
            useful = min(cycles, load_cycles if kind is Kind.LOAD else pipeline.timing(instruction).cycles)
        shares[flow.use(instruction, address)] += useful
        shares[Use.STALLS] += cycles - useful
    return {use: shares[use] for use in Use}


class _Flow:
    """Follows which registers and stack slots hold data, to tell arithmetic from bookkeeping."""

    def __init__(self, trace: Trace) -> None:
        self._image = trace.image
        self._registers: dict[int, _Content] = {}
        self._slots: dict[int, _Content] = {}
        self._zero = trace.core.isa.zero

    def use(self, instruction: Instruction, address: int | None) -> Use:
        if address is not None:
            return self._access(instruction, address)
        sources = {self._registers.get(register) for register in instruction.src if register != self._zero}
        if instruction.op.kind in _JUMPS:
            use, content = Use.CONTROL, _Content.PUBLIC
        elif _Content.DATA in sources:
            use, content = Use.ARITHMETIC, _Content.DATA
        elif instruction.dst and sources <= {_Content.CONSTANT}:
            use, content = Use.TWIDDLES, _Content.PUBLIC if sources else _Content.CONSTANT
        else:
            use, content = Use.CONTROL, _Content.PUBLIC
        self._registers.update(dict.fromkeys(instruction.dst, content))
        return use

    def _access(self, instruction: Instruction, address: int) -> Use:
        kind, on_stack = instruction.op.kind, address >= STACK and not self._image.section_at(address)
        for index, register in enumerate(instruction.transferred):
            slot = address + 4 * index
            if kind in _LOADS:
                self._registers[register] = self._slots.get(slot, _Content.DATA)
            elif on_stack:
                is_data = self._registers.get(register) is _Content.DATA
                self._slots[slot] = _Content.DATA if is_data else _Content.PUBLIC
        if on_stack:
            return Use.STACK
        return Use.TWIDDLES if self._image.section_at(address) else Use.MEMORY
