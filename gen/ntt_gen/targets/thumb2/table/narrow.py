"""The 16-bit spellings that the generator may choose for an instruction.

Most of them set the flags, so they must not stand between a comparison and its branch.
"""

from ntt_gen.machine.isa import Instruction
from ntt_gen.targets.thumb2.table.operands import SP

_LOW = range(8)  # most 16-bit forms have three bits for a register
_BYTE = range(256)


def narrow_syntax(instruction: Instruction) -> str | None:
    name, dst, src = instruction.op.name, instruction.dst, instruction.src
    if instruction.shift:
        return None
    if name in ("mov", "cmp", "bx"):
        return _unqualified(instruction)
    if name == "add" and dst[0] in src and SP not in src and max(src) not in _LOW:
        return "add {d0}, " + _other_source(instruction)
    if name in ("ldr", "str") and src[-1] == SP:
        fits = instruction.transferred[0] in _LOW and instruction.imm[0] in range(0, 1024, 4)
        return _unqualified(instruction) if fits else None
    if dst + src and max(dst + src) in _LOW:
        return _on_low_registers(instruction)
    return None


def _on_low_registers(instruction: Instruction) -> str | None:
    name, dst, src = instruction.op.name, instruction.dst, instruction.src
    match name:
        case "ldr" | "str" | "ldrh" | "strh" | "ldrb" | "strb":
            size = instruction.op.size
            return _unqualified(instruction) if instruction.imm[0] in range(0, 32 * size, size) else None
        case "add" | "sub":
            return name + "s {d0}, {s0}, {s1}"
        case "lsl" | "lsr" | "asr":
            return name + "s {d0}, {s0}, #{i0}"
        case "sxth" | "uxth":
            return _unqualified(instruction)
        case "and" | "orr" | "eor" if dst[0] in src:
            return name + "s {d0}, " + _other_source(instruction)
        case "mul" if dst[0] in src:
            return "muls {d0}, " + _other_source(instruction) + ", {d0}"
        case "bic" if dst[0] == src[0]:
            return "bics {d0}, {s1}"
        case "add_imm" | "addw" if dst == src and instruction.imm[0] in _BYTE:
            return "adds {d0}, #{i0}"
        case "sub_imm" | "subw" if dst == src and instruction.imm[0] in _BYTE:
            return "subs {d0}, #{i0}"
        case "mov_imm" | "movw" if instruction.imm[0] in _BYTE:
            return "movs {d0}, #{i0}"
    return None


def _unqualified(instruction: Instruction) -> str:
    return instruction.op.syntax.replace(".w", "")


def _other_source(instruction: Instruction) -> str:
    """Of two that commute, the one that is not the destination too."""
    return "{s1}" if instruction.dst[0] == instruction.src[0] else "{s0}"
