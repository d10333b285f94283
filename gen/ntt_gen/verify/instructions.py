"""Any instruction of a core, described well enough to price it and to say whether code may use it.

Generated assembly keeps to the instruction tables, and machine/decode.py reads it. Compiled C and users'
assembly use the rest of the ISA too: for those, this module makes up a row from Capstone's details.
"""

import re
from functools import cache
from typing import Any, NamedTuple

import capstone

from ntt_gen.errors import CheckError
from ntt_gen.machine.core import Target
from ntt_gen.machine.decode import decode
from ntt_gen.machine.isa import Instruction, Isa, Kind, Op
from ntt_gen.targets.thumb2.table import ARMV7M, PC


class Step(NamedTuple):
    instruction: Instruction
    size: int
    text: str
    backward: bool = False  # a branch to an earlier address
    moves_sp: bool = False
    governs: int = 0  # the length of an IT block


# Mnemonic, timing class, and the extension that a core must have. Whatever is not here is refused.
_THUMB = (
    (
        "adc|addw?|adr|and|bfc|bfi|bic|clz|cmn|cmp|eor|it|mov[stw]?|mvn|nop|hint|or[nr]|rbit|rev|rev16|revsh"
        "|rsb|sbc|[su]bfx|[su]sat|sub[sw]?|[su]xt[bh]|teq|tst",
        Kind.ALU,
        "",
    ),
    ("asr|ls[lr]|ror|rrx", Kind.SHIFT, ""),
    ("mul", Kind.MULTIPLY, ""),
    ("ml[as]", Kind.MULTIPLY_ADD, ""),
    ("[su]m(ul|la)l", Kind.LONG_MULTIPLY, ""),
    ("[su]div", Kind.DIVIDE, ""),
    ("ldr(s?[bh])?", Kind.LOAD, ""),
    ("str[bh]?", Kind.STORE, ""),
    ("ldrd", Kind.LOAD_DOUBLE, ""),
    ("strd", Kind.STORE_DOUBLE, ""),
    ("ldm(db)?|pop", Kind.LOAD_MULTIPLE, ""),
    ("stm(db)?|push", Kind.STORE_MULTIPLE, ""),
    ("cbn?z", Kind.BRANCH, ""),
    ("bl?", Kind.JUMP, ""),
    ("bl?x|tb[bh]", Kind.JUMP_REGISTER, ""),
    (
        "(s|u|q|uq|sh|uh)((add|sub)(8|16)|asx|sax)|qd?(add|sub)|pkh(bt|tb)|sel|[su]sat16"
        "|[su]xt(a[bh]|a?b16)|usada?8",
        Kind.ALU,
        "dsp",
    ),
    ("sm(ul|la)[btw][bt]|sm[ul][as]dx?|smm(ul|la|ls)r?", Kind.MULTIPLY, "dsp"),
    ("smlal[bt][bt]|sml[as]ldx?|umaal", Kind.LONG_MULTIPLY, "dsp"),
    ("vmov", Kind.ALU, "fpu"),
    ("vldr", Kind.LOAD, "fpu"),
    ("vstr", Kind.STORE, "fpu"),
    ("vldm(ia|db)|vpop", Kind.LOAD_MULTIPLE, "fpu"),
    ("vstm(ia|db)|vpush", Kind.STORE_MULTIPLE, "fpu"),
)
# Those that the table lacks, under the names that Capstone prints.
_RISCV = (
    ("auipc|slt(i?u?|z)|s(eq|ne|gt)z", Kind.ALU, ""),
    ("sll|srl|sra", Kind.SHIFT, ""),
    ("(div|rem)u?", Kind.DIVIDE, ""),
    ("lb", Kind.LOAD, ""),
)
_ACCESS_SIZES = {"b": 1, "h": 2}
_SINGLE_ACCESSES = (Kind.LOAD, Kind.STORE, Kind.LOAD_DOUBLE, Kind.STORE_DOUBLE)
_PLATFORM_REGISTERS = {"riscv": (3, 4)}  # gp and tp, on which an interrupt handler may rely at any moment


@cache
def step(isa: Isa, code: bytes) -> Step:
    """The instruction that starts these four bytes. Raises CheckError if no core of ours has it."""
    try:
        decoded = decode(isa, code)
    except CheckError:
        return _beyond_tables(isa, code)
    instruction = decoded.instruction
    moves_sp = isa.sp in instruction.dst or instruction.op.name in ("push", "pop")
    if instruction.op.name in ("push", "pop") and decoded.size == 4:
        instruction = _as_encoded(instruction)
    backward = decoded.jump is not None and decoded.jump <= 0
    return Step(instruction, decoded.size, decoded.text, backward, moves_sp)


def objection(instruction: Instruction, target: Target, constant_time: bool) -> str | None:
    """Why code for the target may not use this instruction, if there is a reason."""
    op, core = instruction.op, target.core
    if op.feature and op.feature not in core.features:
        return f"needs the {op.feature.upper()} extension, which {core.name} lacks"
    if op.feature == "fpu" and not target.fpu:
        return "uses the FPU, which only --fpu allows"
    if constant_time and (
        op.kind is Kind.DIVIDE or (op.kind is Kind.LONG_MULTIPLY and core.variable_time_long_multiply)
    ):
        return f"takes a time that depends on its operands on {core.name}"
    for register in (*target.reserved, *_PLATFORM_REGISTERS.get(core.isa_name, ())):
        if register in instruction.dst:
            return f"writes {core.isa.registers[register]}, which is reserved"
    return None


def _as_encoded(instruction: Instruction) -> Instruction:
    """A wide push or pop of one register is a single store or load with write-back, and is timed as one."""
    listed, sp = instruction.src + instruction.dst, (ARMV7M.sp,)
    if len(listed) > 1 or PC in listed:
        return instruction
    if instruction.src:
        return Instruction(ARMV7M.ops["str_post"], sp, listed + sp)
    return Instruction(ARMV7M.ops["ldr_post"], listed + sp, sp)


def _beyond_tables(isa: Isa, code: bytes) -> Step:
    found = next(_disassembler(isa).disasm(code, 0), None)
    if found is None:
        raise CheckError(f"the bytes {code.hex(' ') or '(none)'} are no {isa.name} instruction")
    text = f"{found.mnemonic} {found.op_str}".strip()
    name = found.insn_name() if isa is ARMV7M else found.mnemonic
    if re.match(r"msr apsr_nzcvqg?,", text):  # the flags, and no other special register
        feature = "dsp" if "nzcvqg" in text else ""
        return _thumb(found, Op(name, text, sets_flags=True, feature=feature))
    for pattern, kind, feature in _THUMB if isa is ARMV7M else _RISCV:
        if re.fullmatch(pattern, name):
            op = Op(name, text, kind, size=_ACCESS_SIZES.get(name[-1], 4), feature=feature)
            return _thumb(found, op) if isa is ARMV7M else _riscv(isa, found, op)
    raise CheckError(f"`{text}` is not an instruction that code for {isa.name} may use")


def _riscv(isa: Isa, found: Any, op: Op) -> Step:
    dst, *src = (isa.registers.index(name) for name in re.findall(r"\b[a-z]\w+", found.op_str))
    return Step(Instruction(op, (dst,), tuple(src)), found.size, op.syntax, moves_sp=dst == isa.sp)


def _thumb(found: Any, op: Op) -> Step:
    """Registers are ordered as in the tables: the values moved come first, then those of the address."""

    def numbers(registers: list[int]) -> tuple[int, ...]:
        return tuple(number for r in registers if r for number in thumb_numbers(found.reg_name(r)))

    read, written = map(numbers, found.regs_access())
    listed = numbers([operand.reg for operand in found.operands if operand.type == capstone.CS_OP_REG])
    kind, indexed, dst, src = op.kind, False, written, read
    if kind in _SINGLE_ACCESSES:
        memory = next(operand.mem for operand in found.operands if operand.type == capstone.arm.ARM_OP_MEM)
        address, indexed = numbers([memory.base, memory.index]), bool(memory.index)
        moved = address[:1] * found.writeback
        if len(listed) == 2:  # also vldr and vstr of a double register
            kind = {Kind.LOAD: Kind.LOAD_DOUBLE, Kind.STORE: Kind.STORE_DOUBLE}.get(kind, kind)
        loads = kind in (Kind.LOAD, Kind.LOAD_DOUBLE)
        dst, src = (listed + moved, address) if loads else (moved, listed + address)
    elif kind in (Kind.LOAD_MULTIPLE, Kind.STORE_MULTIPLE):
        listed = listed if op.name.endswith(("push", "pop")) else listed[1:]
        dst, src = (listed, ()) if kind is Kind.LOAD_MULTIPLE else ((), listed)
    elif op.name == "vmov" and sum(register < 16 for register in listed) == 2:
        kind = Kind.MOVE_DOUBLE
    row = Op(
        op.name, op.syntax, kind, size=op.size, writeback=found.writeback, indexed=indexed, feature=op.feature
    )
    moves_sp = ARMV7M.sp in (*read, *written, *dst) or op.name.endswith(("push", "pop"))
    governs = len(found.mnemonic) - 1 if op.name == "it" else 0
    return Step(Instruction(row, dst, src), found.size, op.syntax, moves_sp=moves_sp, governs=governs)


def thumb_numbers(name: str) -> tuple[int, ...]:
    """Nothing for a status register, and both halves of a double register."""
    name = {"r13": "sp", "r14": "lr", "r15": "pc"}.get(name, name)
    if re.fullmatch(r"d\d+", name):
        return (32 + 2 * int(name[1:]), 33 + 2 * int(name[1:]))
    return (ARMV7M.registers.index(name),) if name in ARMV7M.registers else ()


@cache
def _disassembler(isa: Isa) -> Any:
    if isa is not ARMV7M:
        return capstone.Cs(capstone.CS_ARCH_RISCV, capstone.CS_MODE_RISCV32)
    engine = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS)
    engine.syntax, engine.detail = capstone.CS_OPT_SYNTAX_NOREGNAME, True
    return engine
