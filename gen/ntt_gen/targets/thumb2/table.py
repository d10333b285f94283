"""The ARMv7-M instructions that generated code may use, in spellings that GNU as and LLVM share."""

from collections.abc import Callable, Iterator
from operator import add, sub
from typing import Any

from ntt_gen.machine.effects import Access, Indexing
from ntt_gen.machine.isa import Instruction, Isa, Kind, Op, Shift, bits, shifted, signed, unsigned
from ntt_gen.targets.thumb2 import flags

SP, LR, PC = 13, 14, 15
CONDITIONS = ("eq", "ne", "cs", "cc", "mi", "pl", "hi", "ls", "ge", "lt", "gt", "le")

_TWO = "{d0}, {s0}, {s1}"
_THREE = "{d0}, {s0}, {s1}, {s2}"
_BINARY: dict[str, Callable[[Any, Any], Any]] = {
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "rsb": lambda a, b: b - a,
    "and": lambda a, b: a & b,
    "orr": lambda a, b: a | b,
    "eor": lambda a, b: a ^ b,
    "bic": lambda a, b: a & ~b,
    "orn": lambda a, b: a | ~b,
}


def _half(word: Any, which: str) -> Any:
    return bits(word, 16 if which == "t" else 0, 16, True)


def _pair(low: Any, high: Any) -> Any:
    return bits(low, 0, 16, False) + high * 65536


def _cleared(word: Any, lsb: int, width: int) -> Any:
    return word & ~((1 << width) - 1 << lsb)


def _words(product: Any) -> tuple[Any, Any]:
    return product, product >> 32


def _data_processing() -> Iterator[Op]:
    for name, meaning in _BINARY.items():
        wide = name if name == "orn" else name + ".w"
        yield Op(name, f"{wide} {_TWO}{{shift}}", meaning=meaning)
        yield Op(name + "_imm", wide + " {d0}, {s0}, #{i0}", meaning=meaning)
    for name in ("add", "sub"):
        yield Op(name + "w", name + "w {d0}, {s0}, #{i0}", meaning=_BINARY[name])
    rules = {"add": flags.of_sum, "sub": flags.of_difference, "rsb": flags.of_reversed_difference}
    for name, meaning in _BINARY.items():
        if name != "orn":
            setting: dict[str, Any] = {
                "meaning": meaning,
                "sets_flags": True,
                "flags": rules.get(name, flags.of_logic),
            }
            yield Op(name + "s", f"{name}s.w {_TWO}{{shift}}", **setting)
            yield Op(name + "s_imm", name + "s.w {d0}, {s0}, #{i0}", **setting)
    yield Op("movs_imm", "movs.w {d0}, #{i0}", meaning=lambda n: n, sets_flags=True, flags=flags.of_logic)
    for name in ("lsl", "lsr", "asr", "ror"):
        yield Op(
            name, name + ".w {d0}, {s0}, #{i0}", Kind.SHIFT, lambda a, n, k=name: shifted(a, Shift(k, n))
        )
        yield Op(
            name + "s",
            name + "s.w {d0}, {s0}, #{i0}",
            Kind.SHIFT,
            lambda a, n, k=name: shifted(a, Shift(k, n)),
            sets_flags=True,
            flags=lambda i, k=name: flags.of_shift(i.src[0], Shift(k, i.imm[0])),  # type: ignore[misc]
        )
    yield Op("mov", "mov.w {d0}, {s0}", meaning=lambda a: a)
    yield Op("mvn", "mvn.w {d0}, {s0}{shift}", meaning=lambda a: ~a)
    yield Op("mov_imm", "mov.w {d0}, #{i0}", meaning=lambda n: n)
    yield Op("mvn_imm", "mvn {d0}, #{i0}", meaning=lambda n: ~n)
    yield Op("movw", "movw {d0}, #{i0}", meaning=lambda n: n)
    yield Op("movt", "movt {d0}, #{i0}", meaning=_pair, tied=1)
    yield Op("movw_symbol", "movw {d0}, #:lower16:{symbol}")
    yield Op("movt_symbol", "movt {d0}, #:upper16:{symbol}", tied=1)
    # These three follow one another with nothing between, so the last reads pc 12 bytes past the first.
    yield Op("movw_relative_symbol", "movw {d0}, #:lower16:({symbol} - (. + 12))")
    yield Op("movt_relative_symbol", "movt {d0}, #:upper16:({symbol} - (. + 8))", tied=1)
    yield Op(
        "add_pc",
        "add {d0}, pc",
        meaning=lambda a, here: a + here + 4,
        tied=1,
        relative=True,
        always_narrow=True,
    )
    yield Op("sxth", "sxth.w {d0}, {s0}", meaning=lambda a: bits(a, 0, 16, True))
    yield Op("uxth", "uxth.w {d0}, {s0}", meaning=lambda a: bits(a, 0, 16, False))
    yield Op("sbfx", "sbfx {d0}, {s0}, #{i0}, #{i1}", meaning=lambda a, lsb, n: bits(a, lsb, n, True))
    yield Op("ubfx", "ubfx {d0}, {s0}, #{i0}, #{i1}", meaning=lambda a, lsb, n: bits(a, lsb, n, False))
    yield Op(
        "bfi",
        "bfi {d0}, {s1}, #{i0}, #{i1}",
        meaning=lambda a, b, lsb, n: _cleared(a, lsb, n) + bits(b, 0, n, False) * (1 << lsb),
        tied=1,
    )
    yield Op("bfc", "bfc {d0}, #{i0}, #{i1}", meaning=_cleared, tied=1)
    yield Op(
        "cmp",
        "cmp.w {s0}, {s1}",
        meaning=_BINARY["sub"],
        outputs=0,
        sets_flags=True,
        flags=flags.of_difference,
    )
    yield Op(
        "cmp_imm",
        "cmp.w {s0}, #{i0}",
        meaning=_BINARY["sub"],
        outputs=0,
        sets_flags=True,
        flags=flags.of_difference,
    )
    yield Op(
        "tst_imm",
        "tst.w {s0}, #{i0}",
        meaning=_BINARY["and"],
        outputs=0,
        sets_flags=True,
        flags=flags.of_logic,
    )
    yield Op("nop", "nop.w", outputs=0)
    yield Op("nop_narrow", "nop", outputs=0, always_narrow=True)


def _multiplies() -> Iterator[Op]:
    yield Op("mul", f"mul {_TWO}", Kind.MULTIPLY, lambda a, b: a * b)
    yield Op(
        "muls",
        f"muls {_TWO}",
        Kind.MULTIPLY,
        lambda a, b: a * b,
        sets_flags=True,
        flags=flags.of_result,
        always_narrow=True,
    )
    yield Op("mla", f"mla {_THREE}", Kind.MULTIPLY_ADD, lambda a, b, c: c + a * b)
    yield Op("mls", f"mls {_THREE}", Kind.MULTIPLY_ADD, lambda a, b, c: c - a * b)
    for letter, read in (("s", signed), ("u", unsigned)):
        yield Op(
            letter + "mull",
            letter + "mull {d0}, {d1}, {s0}, {s1}",
            Kind.LONG_MULTIPLY,
            lambda a, b, read=read: _words(read(a) * read(b)),
            outputs=2,
        )
        yield Op(
            letter + "mlal",
            letter + "mlal {d0}, {d1}, {s2}, {s3}",
            Kind.LONG_MULTIPLY,
            lambda low, high, a, b, read=read: _words(unsigned(low) + high * (1 << 32) + read(a) * read(b)),
            outputs=2,
            tied=2,
        )


def _dsp_product(plain: str, accumulating: str, product: Callable[..., Any]) -> Iterator[Op]:
    yield Op(plain, f"{plain} {_TWO}", Kind.MULTIPLY, product, feature="dsp")
    yield Op(
        accumulating,
        f"{accumulating} {_THREE}",
        Kind.MULTIPLY,
        lambda a, b, c: product(a, b) + c,
        feature="dsp",
    )


def _dsp() -> Iterator[Op]:
    for y in "bt":
        yield from _dsp_product("smulw" + y, "smlaw" + y, lambda a, b, y=y: signed(a) * _half(b, y) >> 16)
        for x in "bt":
            yield from _dsp_product(
                "smul" + x + y, "smla" + x + y, lambda a, b, x=x, y=y: _half(a, x) * _half(b, y)
            )
    for suffix, (first, second) in (("", ("b", "t")), ("x", ("t", "b"))):
        for letter, sign in (("a", 1), ("s", -1)):

            def dual(a: Any, b: Any, u: str = first, v: str = second, sign: int = sign) -> Any:
                return _half(a, "b") * _half(b, u) + _half(a, "t") * _half(b, v) * sign

            yield from _dsp_product(f"smu{letter}d{suffix}", f"sml{letter}d{suffix}", dual)
            yield Op(
                f"sml{letter}ld{suffix}",
                f"sml{letter}ld{suffix} {{d0}}, {{d1}}, {{s2}}, {{s3}}",
                Kind.LONG_MULTIPLY,
                lambda low, high, a, b, dual=dual: _words(unsigned(low) + high * (1 << 32) + dual(a, b)),
                outputs=2,
                tied=2,
                feature="dsp",
            )
    for suffix, rounding in (("", 0), ("r", 1 << 31)):
        yield from _dsp_product(
            "smmul" + suffix, "smmla" + suffix, lambda a, b, r=rounding: signed(a) * signed(b) + r >> 32
        )
        yield Op(
            "smmls" + suffix,
            f"smmls{suffix} {_THREE}",
            Kind.MULTIPLY,
            lambda a, b, c, r=rounding: c + (signed(a) * signed(b) * -1 + r >> 32),
            feature="dsp",
        )
    for name, sign in (("uadd16", 1), ("usub16", -1)):
        yield Op(
            name,
            f"{name} {_TWO}",
            meaning=lambda a, b, sign=sign: _pair(
                _half(a, "b") + _half(b, "b") * sign, _half(a, "t") + _half(b, "t") * sign
            ),
            feature="dsp",
        )
    yield Op("pkhbt", f"pkhbt {_TWO}{{shift}}", meaning=lambda a, b: _pair(a, _half(b, "t")), feature="dsp")
    # Always give pkhtb a shift: without one, assemblers turn it into pkhbt.
    yield Op("pkhtb", f"pkhtb {_TWO}{{shift}}", meaning=lambda a, b: _pair(b, _half(a, "t")), feature="dsp")
    yield Op("sxtah", f"sxtah {_TWO}", meaning=lambda a, b: a + _half(b, "b"), feature="dsp")


def _memory() -> Iterator[Op]:
    for suffix, size, is_signed in (("", 4, False), ("h", 2, False), ("sh", 2, True), ("b", 1, False)):
        load, store = "ldr" + suffix, "str" + suffix
        yield Op(
            load,
            load + ".w {d0}, [{s0}, #{i0}]",
            Kind.LOAD,
            access=Access(False, add),
            size=size,
            signed=is_signed,
        )
        # Post-indexed: the access is at the base, which then moves by i0 and is the last destination.
        yield Op(
            load + "_post",
            load + " {d0}, [{s0}], #{i0}",
            Kind.LOAD,
            outputs=2,
            size=size,
            signed=is_signed,
            writeback=True,
            access=Access(False, add, Indexing.POST),
        )
        if not is_signed:
            yield Op(
                store,
                store + ".w {s0}, [{s1}, #{i0}]",
                Kind.STORE,
                outputs=0,
                access=Access(True, add),
                size=size,
            )
            yield Op(
                store + "_post",
                store + " {s0}, [{s1}], #{i0}",
                Kind.STORE,
                size=size,
                writeback=True,
                access=Access(True, add, Indexing.POST),
            )
    # The registers of the list are the sources of push and the destinations of pop; sp is implied.
    yield Op(
        "push",
        "push.w {list}",
        Kind.STORE_MULTIPLE,
        outputs=0,
        size=4,
        writeback=True,
        access=Access(True, sub, Indexing.PRE, None, SP),
    )
    yield Op(
        "pop",
        "pop.w {list}",
        Kind.LOAD_MULTIPLE,
        size=4,
        writeback=True,
        access=Access(False, add, Indexing.POST, None, SP),
    )
    # Single-precision registers are numbered from 32.
    yield Op("vmov", "vmov {d0}, {s0}", meaning=lambda a: a, feature="fpu")


def _control() -> Iterator[Op]:
    for name in CONDITIONS:
        yield Op(
            "b" + name, f"b{name}.w {{symbol}}", Kind.BRANCH, outputs=0, condition=flags.CONDITIONS[name]
        )
    yield Op("b", "b.w {symbol}", Kind.JUMP, outputs=0)
    yield Op("bl", "bl {symbol}", Kind.JUMP)
    yield Op("bx", "bx {s0}", Kind.JUMP_REGISTER, outputs=0, destination=lambda a: a, always_narrow=True)


def is_immediate(value: int) -> bool:
    """Whether a data-processing instruction can hold this 32-bit value (ThumbExpandImm)."""
    value &= 0xFFFFFFFF
    low, second = value & 0xFF, value >> 8 & 0xFF
    if value in (low, low * 0x00010001, second * 0x01000100, low * 0x01010101):
        return True
    return value // (value & -value) < 256


_COMMUTING = {"and": "ands", "orr": "orrs", "eor": "eors", "mul": "muls"}


def _narrow_syntax(instruction: Instruction) -> str | None:
    """Most 16-bit forms set the flags, so they must not stand between a comparison and its branch."""
    name, dst, src = instruction.op.name, instruction.dst, instruction.src
    if instruction.shift:
        return None
    if name == "mov":
        return "mov {d0}, {s0}"
    if name == "cmp":
        return "cmp {s0}, {s1}"
    if name == "bx":
        return instruction.op.syntax
    if name == "add" and dst[0] in src and SP not in src and max(src) > 7:
        return "add {d0}, {s1}" if dst[0] == src[0] else "add {d0}, {s0}"
    if name in ("ldr", "str") and src[-1] == SP:
        fits = (dst + src)[0] < 8 and instruction.imm[0] in range(0, 1024, 4)
        return instruction.op.syntax.replace(".w", "") if fits else None
    if max(dst + src, default=8) > 7:
        return None
    if name in ("ldr", "str", "ldrh", "strh", "ldrb", "strb"):
        size = instruction.op.size
        return (
            instruction.op.syntax.replace(".w", "")
            if instruction.imm[0] in range(0, 32 * size, size)
            else None
        )
    if name in ("add", "sub"):
        return f"{name}s {_TWO}"
    if name in ("lsl", "lsr", "asr"):
        return name + "s {d0}, {s0}, #{i0}"
    if name in ("sxth", "uxth"):
        return name + " {d0}, {s0}"
    if name in _COMMUTING and dst[0] in src:
        other = "{s1}" if dst[0] == src[0] else "{s0}"
        return f"{_COMMUTING[name]} {{d0}}, {other}" + (", {d0}" if name == "mul" else "")
    if name == "bic" and dst[0] == src[0]:
        return "bics {d0}, {s1}"
    if name in ("add_imm", "sub_imm", "addw", "subw") and dst == src and 0 <= instruction.imm[0] < 256:
        return name[:3] + "s {d0}, #{i0}"
    if name in ("mov_imm", "movw") and 0 <= instruction.imm[0] < 256:
        return "movs {d0}, #{i0}"
    return None


ISA = ARMV7M = Isa(
    name="thumb2",
    ops={op.name: op for rows in (_data_processing, _multiplies, _dsp, _memory, _control) for op in rows()},
    registers=(*(f"r{n}" for n in range(13)), "sp", "lr", "pc", *[""] * 16, *(f"s{n}" for n in range(32))),
    arguments=(0, 1, 2, 3),
    allocatable=(0, 1, 2, 3, 4, 5, 6, 7, 12, LR, 8, 9, 10, 11),
    preserved=frozenset([*range(4, 12), *range(48, 64)]),
    sp=SP,
    link=LR,
    stack_align=8,
    offsets=range(4096),
    narrow_syntax=_narrow_syntax,
    flags=flags.NAMES,
    pc=PC,
    code_pointer_bits=1,
)
