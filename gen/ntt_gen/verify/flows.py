"""Where data goes in any one instruction, and which of its operands decide its timing.

The rules read the disassembly's text, whose operand order is regular. Capstone's own lists of the registers
read and written have gaps. A test holds these rules against the emulator.
"""

import re
from functools import cache
from typing import NamedTuple

from ntt_gen.machine.isa import Isa, Kind
from ntt_gen.targets.thumb2.table import ARMV7M, PC, SP
from ntt_gen.verify.instructions import Step, step, thumb_numbers

# Arm's flags are numbered after the registers.
NZ, CARRY, OVERFLOW, GE, SATURATED = range(64, 69)
LOCATIONS = 69
FLAG_NAMES = {NZ: "N and Z", CARRY: "C", OVERFLOW: "V", GE: "GE", SATURATED: "Q"}

_FLAGS_TESTED = {
    **dict.fromkeys(("eq", "ne", "mi", "pl"), (NZ,)),
    **dict.fromkeys(("cs", "cc", "hs", "lo"), (CARRY,)),
    **dict.fromkeys(("vs", "vc"), (OVERFLOW,)),
    **dict.fromkeys(("hi", "ls"), (NZ, CARRY)),
    **dict.fromkeys(("ge", "lt", "gt", "le"), (NZ, OVERFLOW)),
    "al": (),
}

_LOADS = (Kind.LOAD, Kind.LOAD_DOUBLE, Kind.LOAD_MULTIPLE)
_STORES = (Kind.STORE, Kind.STORE_DOUBLE, Kind.STORE_MULTIPLE)
_JUMPS = (Kind.BRANCH, Kind.JUMP, Kind.JUMP_REGISTER)

_COMPARISONS = ("cmp", "cmn", "tst", "teq")
_ARITHMETIC = ("add", "adc", "sub", "sbc", "rsb", "cmp", "cmn")
_SHIFTS = ("lsl", "lsr", "asr", "ror", "rrx")
_LOGIC = ("and", "orr", "orn", "eor", "bic", "mul")
_MAY_SET_FLAGS = (*_ARITHMETIC, *_SHIFTS, *_LOGIC, "mov", "mvn")
_ACCUMULATING = r"movt|bf[ic]|[su]mlal\w*|smlsld\w*|umaal"
_SETS_GE = r"[su]((add|sub)(8|16)|asx|sax)"
_MAY_SATURATE = r"smla[btw][bt]|sm(ua|la|ls)dx?|[su]sat(16)?|qd?(add|sub)"


class Flow(NamedTuple):
    step: Step
    sources: tuple[int, ...] = ()
    results: tuple[int, ...] = ()  # each depends on all of the sources
    touched: tuple[int, ...] = ()  # flags that may take a value from the sources, or keep their own
    steering: tuple[int, ...] = ()  # these decide an address, or where the code goes next
    moved: tuple[int, ...] = ()  # the register of each access to memory, in order
    width: int = 4
    stores: bool = False
    tested: tuple[int, ...] = ()  # by the instructions that this IT instruction governs


@cache
def flow(isa: Isa, code: bytes, conditional: bool) -> Flow:
    """The instruction that starts these four bytes. `conditional` says that it is in an IT block."""
    found = step(isa, code)
    return _thumb(found, conditional) if isa is ARMV7M else _riscv(isa, found)


def _riscv(isa: Isa, found: Step) -> Flow:
    instruction = found.instruction
    kind, sources = instruction.op.kind, instruction.src
    results = tuple(register for register in instruction.dst if isa.registers[register] != "zero")
    if kind is Kind.LOAD:
        return Flow(found, steering=sources, moved=instruction.dst, width=instruction.op.size)
    if kind is Kind.STORE:
        return Flow(found, steering=sources[1:], moved=sources[:1], width=instruction.op.size, stores=True)
    return Flow(found, results=results, steering=sources) if kind in _JUMPS else Flow(found, sources, results)


def _registers(text: str) -> tuple[int, ...]:
    return tuple(number for name in re.findall(r"(?<![#\w])[a-z]\w+", text) for number in thumb_numbers(name))


def _thumb(found: Step, conditional: bool) -> Flow:
    mnemonic, _, operands = found.text.partition(" ")
    name, op = mnemonic.partition(".")[0], found.instruction.op
    if name == "nop":
        return Flow(found)
    if name == "msr":
        fields, _, register = operands.partition(",")
        written = (
            (NZ, CARRY, OVERFLOW, SATURATED, GE) if fields.endswith("g") else (NZ, CARRY, OVERFLOW, SATURATED)
        )
        return Flow(found, _registers(register), written)
    if found.governs:
        return Flow(found, tested=_FLAGS_TESTED[operands])
    if name in ("tbb", "tbh"):
        return Flow(found, steering=_registers(operands), moved=(PC,), width=1 + (name == "tbh"))
    if op.kind in _JUMPS:
        flags = _FLAGS_TESTED.get(name[1:], ()) if name[0] == "b" else ()
        links = (ARMV7M.link,) * (name in ("bl", "blx"))
        return Flow(found, results=links, steering=flags + _registers(operands))
    if op.kind in _LOADS + _STORES:
        before, _, inside = operands.replace("{", "[").partition("[")
        moved, address = _registers(before), _registers(inside)
        if "{" in operands:
            moved, address = address, moved or (SP,)
        return Flow(found, steering=address, moved=moved, width=op.size, stores=op.kind in _STORES)
    return _data_processing(found, name, operands, conditional)


def _data_processing(found: Step, name: str, operands: str, conditional: bool) -> Flow:
    registers = _registers(operands)
    # In an IT block a 16-bit form leaves the flags alone, though by itself it reads as `adds`.
    suffixed = name[-1] == "s" and name[:-1] in _MAY_SET_FLAGS
    name = name[:-1] if suffixed else name
    sets_flags = name in _COMPARISONS or (suffixed and not (conditional and found.size == 2))

    written = 0 if name in _COMPARISONS else 1 + (found.instruction.op.kind is Kind.LONG_MULTIPLY)
    if name == "vmov":
        written = len(registers) // 2
    results, sources = registers[:written], registers[written:]
    two_operands = operands.count(",") == 1 and name in (*_ARITHMETIC, *_SHIFTS[:-1], *_LOGIC)
    if two_operands or re.fullmatch(_ACCUMULATING, name):
        sources += results
    if name in ("adc", "sbc") or "rrx" in found.text:
        sources += (CARRY,)
    if name == "sel":
        sources += (GE,)
    if re.fullmatch(_SETS_GE, name):
        results += (GE,)

    touched: tuple[int, ...] = (SATURATED,) if re.fullmatch(_MAY_SATURATE, name) else ()
    if sets_flags and name in _ARITHMETIC:
        results += (NZ, CARRY, OVERFLOW)
    elif sets_flags and name in _SHIFTS and "#" in operands:
        results += (NZ, CARRY)
    elif sets_flags:
        results, touched = (*results, NZ), (CARRY,)
    return Flow(found, sources, results, touched, steering=sources if PC in results else ())
