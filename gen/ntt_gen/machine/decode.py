"""Bytes back to rows of the instruction tables.

Capstone disassembles. Its text is put into the tables' full spelling and matched against each row's
syntax, so a new row decodes with no change here, and an instruction with no row is refused.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import Any

import capstone

from ntt_gen.errors import CheckError
from ntt_gen.machine.effects import Condition
from ntt_gen.machine.isa import Instruction, Isa, Kind, Op, Shift
from ntt_gen.targets.thumb2.table import ARMV7M, PC


@dataclass(frozen=True, slots=True, eq=False)
class Decoded:
    """Equal encodings share one of these, so treat `instruction` as read-only."""

    instruction: Instruction
    size: int
    jump: int | None  # a branch's target, less the branch's own address
    sets_flags: bool
    text: str
    condition: Condition | None = None  # that an earlier instruction puts on this one


_NUMBER = r"-?\w+"
_ORIGIN = 1 << 26  # Thumb targets are printed as addresses: from here, none is negative

# Capstone's abbreviations, and what they stand for.
_THUMB_SPELLINGS = (
    (r"\[(\w+)\]$", r"[\1, #0]"),
    (r"^bhs ", "bcs "),
    (r"^blo ", "bcc "),
    (r"^str (\w+), \[sp, #-(?:0x)?4\]!$", r"push {\1}"),
    (r"^ldr (\w+), \[sp\], #(?:0x)?4$", r"pop {\1}"),
    (r"^vmov\.f32 ", "vmov "),
    (r"^(add|sub|and|orr|eor|bic)(s?) (\w+), (?!pc)(#?\w+)$", r"\1\2 \3, \3, \4"),
)
_RISCV_SPELLINGS = (
    (r"^nop$", "addi zero, zero, 0"),
    (r"^mv (.*)", r"addi \1, 0"),
    (r"^not (.*)", r"xori \1, -1"),
    (r"^neg (\w+),", r"sub \1, zero,"),
    (r"^(beq|bne|blt|bge)z (\w+),", r"\1 \2, zero,"),
    (r"^blez ", "bge zero, "),
    (r"^bgtz ", "blt zero, "),
    (r"^j ", "jal zero, "),
    (r"^jal ([^,]+)$", r"jal ra, \1"),
    (r"^ret$", "jalr zero, 0(ra)"),
    (r"^jr (\w+)$", r"jalr zero, 0(\1)"),
    (r"^jalr (\w+)$", r"jalr ra, 0(\1)"),
    (r"^jalr (\w+), (\w+), (\S+)$", r"jalr \1, \3(\2)"),
    (r" \(", " 0("),
)


def decode(isa: Isa, code: bytes, offset: int = 0) -> Decoded:
    """The instruction that starts at code[offset]. Raises CheckError if the tables have no row for it."""
    narrow = isa is ARMV7M and code[offset + 1 : offset + 2] < b"\xe8"
    return _decode(isa, bytes(code[offset : offset + (2 if narrow else 4)]))


def decode_all(isa: Isa, code: bytes, address: int = 0) -> dict[int, Decoded]:
    """Every instruction of `code`, which starts at `address`, by its address."""
    found, offset = {}, 0
    while offset < len(code):
        try:
            decoded = found[address + offset] = decode(isa, code, offset)
        except CheckError as error:
            raise CheckError(f"at offset {offset:#x}, {error}") from None
        offset += decoded.size
    return found


@cache
def _decode(isa: Isa, encoding: bytes) -> Decoded:
    thumb, size = isa is ARMV7M, len(encoding)
    found = next(_disassembler(isa).disasm_lite(encoding, _ORIGIN), None)
    if found is None or found[1] != size:
        raise CheckError(f"the bytes {encoding.hex(' ') or '(none)'} are no {isa.name} instruction")
    printed = f"{found[2]} {found[3]}".strip()
    text = printed.replace(".w", "")
    for short, full in _spellings(isa):
        text = short.sub(full, text)
    mnemonic, _, operands = text.partition(" ")
    for op, pattern in _patterns(isa)[mnemonic]:
        match = pattern.fullmatch(operands)
        if match:
            fields = match.groupdict()
            jump = int(fields["symbol"], 0) - _ORIGIN * thumb if "symbol" in fields else None
            instruction = _instruction(isa, op, fields)
            instruction.narrow = size == 2
            if jump is not None:
                printed = printed.rpartition(" ")[0] + f" .{jump:+d}"
            return Decoded(instruction, size, jump, op.sets_flags, printed)
    raise CheckError(f"`{printed}` is not among the {isa.name} instructions that generated code may use")


def _instruction(isa: Isa, op: Op, fields: dict[str, str]) -> Instruction:
    number = isa.registers.index

    def numbered(letter: str) -> list[str]:
        return [fields[key] for key in sorted(fields) if key[0] == letter and key[1].isdigit()]

    dst = tuple(map(number, numbered("d")))
    src = dst[: op.tied] + tuple(map(number, numbered("s")))
    if "list" in fields:
        listed = tuple(map(number, fields["list"].split(", ")))
        dst, src = (listed, ()) if op.kind is Kind.LOAD_MULTIPLE else ((), listed)
    elif op.writeback:
        dst += src[-1:]
    elif op.kind is Kind.JUMP and len(dst) < op.outputs:
        dst = (isa.link,)
    shift = Shift(fields["kind"], int(fields["amount"], 0)) if fields.get("kind") else None
    return Instruction(op, dst, src, tuple(int(text, 0) for text in numbered("i")), shift)


@cache
def _patterns(isa: Isa) -> dict[str, list[tuple[Op, re.Pattern[str]]]]:
    """For each mnemonic, its rows, each with a pattern for its operands."""
    # pc as an operand may hide a branch: only `pop`, and a row that spells it out, may name it.
    names = [name for k, name in enumerate(isa.registers) if name and (isa, k) != (ARMV7M, PC)]
    register = "|".join(names)
    shapes = {
        "shift": r"(?:, (?P<kind>lsl|lsr|asr|ror) #(?P<amount>(?!32|0x20)\w+))?",
        "symbol": f"#?(?P<symbol>{_NUMBER})",
        "list": r"\{(?P<list>[\w, ]+)\}",
    }
    patterns = defaultdict(list)
    for op in isa.ops.values():
        if op.name.endswith("_symbol"):  # once linked, these are the plain rows
            continue
        mnemonic, _, operands = op.syntax.partition(" ")
        pattern = ""
        for literal, field, _, _ in Formatter().parse(operands):
            pattern += re.escape(literal)
            if field:
                pattern += shapes.get(field) or f"(?P<{field}>{_NUMBER if field[0] == 'i' else register})"
        patterns[mnemonic.removesuffix(".w")].append((op, re.compile(pattern)))
    return patterns


@cache
def _spellings(isa: Isa) -> list[tuple[re.Pattern[str], str]]:
    pairs = _THUMB_SPELLINGS if isa is ARMV7M else _RISCV_SPELLINGS
    return [(re.compile(short), full) for short, full in pairs]


@cache
def _disassembler(isa: Isa) -> Any:
    if isa is not ARMV7M:
        return capstone.Cs(capstone.CS_ARCH_RISCV, capstone.CS_MODE_RISCV32)
    engine = capstone.Cs(capstone.CS_ARCH_ARM, capstone.CS_MODE_THUMB | capstone.CS_MODE_MCLASS)
    engine.syntax = capstone.CS_OPT_SYNTAX_NOREGNAME
    return engine
