"""Fields of a word: extensions, extractions, insertions, reversals, saturation and packing."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ntt_gen.machine.effects import LAST_OPERAND, FlagUpdate
from ntt_gen.machine.encoding import Encoding, Fields, Immediate, MismatchError
from ntt_gen.machine.isa import Instruction, Op, Shift, bits, shifted, unsigned
from ntt_gen.targets.thumb2.table import flags
from ntt_gen.targets.thumb2.table.lanes import clamped, half, joined, lanes, pair
from ntt_gen.targets.thumb2.table.operands import RD, RM, RN, shift_of

_LSB = Immediate("i")


def rows() -> Iterator[Op]:
    for letter, is_signed in (("s", True), ("u", False)):
        yield from _extensions(letter, is_signed)
        yield _extraction(letter, is_signed)
        yield from _saturations(letter, is_signed)
    yield from _insertions()
    yield from _reversals()
    yield from _packing()


def _rotation(fields: Fields) -> Shift | None:
    return Shift("ror", 8 * fields["r"]) if fields["r"] else None


def _extensions(letter: str, is_signed: bool) -> Iterator[Op]:
    u = int(not is_signed)

    def extended(width: int) -> Callable[..., Any]:
        return lambda a: bits(a, 0, width, is_signed)

    def added(width: int) -> Callable[..., Any]:
        return lambda a, b: a + bits(b, 0, width, is_signed)

    def two_bytes(a: Any, b: Any) -> Any:
        return pair(half(a, "b") + bits(b, 0, 8, is_signed), half(a, "t") + bits(b, 16, 8, is_signed))

    def wide(opcode: str, adds: bool) -> Encoding:
        pattern = f"111110100 {opcode}{u} {'nnnn' if adds else '1111'} 1111 dddd 10 rr mmmm"
        return Encoding(pattern, [RD], [RN, RM] if adds else [RM], shift=_rotation)

    for size, width, opcode, narrow_opcode in (("h", 16, "00", 0), ("b", 8, "10", 1)):
        name, narrow = f"{letter}xt{size}", Encoding(f"10110010 {u}{narrow_opcode} mmm ddd", [RD], [RM])
        yield Op(
            name,
            name + ".w {d0}, {s0}{shift}",
            meaning=extended(width),
            encodings=[wide(opcode, False), narrow],
        )
        yield _dsp(f"{letter}xta{size}", "{s0}, {s1}{shift}", added(width), wide(opcode, True))
    yield _dsp(letter + "xtb16", "{s0}{shift}", lambda b: two_bytes(0, b), wide("01", False))
    yield _dsp(letter + "xtab16", "{s0}, {s1}{shift}", two_bytes, wide("01", True))


def _dsp(name: str, sources: str, meaning: Callable[..., Any], encoding: Encoding) -> Op:
    return Op(name, name + " {d0}, " + sources, meaning=meaning, feature="dsp", encodings=[encoding])


def _extraction(letter: str, is_signed: bool) -> Op:
    encoding = Encoding(
        f"11110011 {int(not is_signed)} 100 nnnn 0 iii dddd ii 0 wwwww",
        [RD],
        [RN],
        [_LSB, lambda fields: fields["w"] + 1],
        unless=lambda fields: fields["i"] + fields["w"] > 31,
    )
    return Op(
        letter + "bfx",
        letter + "bfx {d0}, {s0}, #{i0}, #{i1}",
        meaning=lambda a, lsb, width: bits(a, lsb, width, is_signed),
        encodings=[encoding],
    )


def _cleared(word: Any, lsb: int, width: int) -> Any:
    ones = (1 << width) - 1
    return word & ~(ones << lsb)


def _insertions() -> Iterator[Op]:
    def width(fields: Fields) -> int:
        lowest, highest = fields["i"], fields["h"]
        if highest < lowest:
            raise MismatchError
        return highest - lowest + 1

    yield Op(
        "bfi",
        "bfi {d0}, {s1}, #{i0}, #{i1}",
        meaning=lambda a, b, lsb, n: _cleared(a, lsb, n) + bits(b, 0, n, False) * (1 << lsb),
        tied=1,
        encodings=[Encoding("111100110110 nnnn 0 iii dddd ii 0 hhhhh", [RD], [RD, RN], [_LSB, width])],
    )
    clear = Encoding("111100110110 1111 0 iii dddd ii 0 hhhhh", [RD], [RD], [_LSB, width])
    yield Op("bfc", "bfc {d0}, #{i0}, #{i1}", meaning=_cleared, tied=1, encodings=[clear])


def _reversals() -> Iterator[Op]:
    def bytes_in_order(*order: int) -> Callable[[int], int]:
        return lambda a: joined([lanes(a, 8, False)[k] for k in order], 8)

    def row(mnemonic: str, meaning: Callable[[int], int], opcodes: str, narrow_opcode: str = "") -> Op:
        first, second = opcodes.split()
        pattern = f"1111101010 {first} nnnn 1111 dddd 10 {second} mmmm"
        # The source is encoded twice.
        encodings = [Encoding(pattern, [RD], [RM], unless=lambda fields: fields["n"] != fields["m"])]
        if narrow_opcode:
            encodings.append(Encoding(f"10111010 {narrow_opcode} mmm ddd", [RD], [RM]))
        name = mnemonic.removesuffix(".w")
        return Op(name, mnemonic + " {d0}, {s0}", meaning=meaning, opaque=True, encodings=encodings)

    yield row("rev.w", bytes_in_order(3, 2, 1, 0), "01 00", "00")
    yield row("rev16.w", bytes_in_order(1, 0, 3, 2), "01 01", "01")
    yield row("revsh.w", lambda a: half(bytes_in_order(1, 0)(a), "b"), "01 11", "11")
    yield row("rbit", lambda a: joined(lanes(a, 1, False)[::-1], 1), "01 10")
    yield row("clz", lambda a: 32 - unsigned(a).bit_length(), "11 00")


def _saturations(letter: str, is_signed: bool) -> Iterator[Op]:
    u = int(not is_signed)

    def width(fields: Fields) -> int:
        return fields["w"] + 1 if is_signed else fields["w"]

    def left_or_right(fields: Fields) -> Shift | None:
        if fields["t"] and not fields["i"]:  # that is the form on halves
            raise MismatchError
        return shift_of("asr" if fields["t"] else "lsl", fields["i"])

    def row(name: str, lane_bits: int, encoding: Encoding, feature: str = "") -> Op:
        def meaning(a: int, width: int) -> int:
            return joined([clamped(lane, width, is_signed) for lane in lanes(a, lane_bits, True)], lane_bits)

        def rule(instruction: Instruction) -> Sequence[FlagUpdate]:
            def saturates(a: int, width: int) -> bool:
                operand = shifted(a, instruction.shift) if instruction.shift else a
                return bool(meaning(operand, width) != unsigned(operand))

            return flags.of_saturation(saturates, instruction.src[0], LAST_OPERAND)

        syntax = name + " {d0}, #{i0}, {s0}{shift}"
        return Op(
            name, syntax, meaning=meaning, opaque=True, flags=rule, feature=feature, encodings=[encoding]
        )

    whole = Encoding(f"11110011 {u} 0 t 0 nnnn 0 iii dddd ii 0 wwwww", [RD], [RN], [width], left_or_right)
    yield row(letter + "sat", 32, whole)
    halves = Encoding(f"11110011 {u} 010 nnnn 0000 dddd 0000 wwww", [RD], [RN], [width])
    yield row(letter + "sat16", 16, halves, "dsp")


def _packing() -> Iterator[Op]:
    def encoding(kind: str, code: str) -> Encoding:
        pattern = f"111010101100 nnnn 0 iii dddd ii {code} mmmm"
        return Encoding(pattern, [RD], [RN, RM], shift=lambda fields: shift_of(kind, fields["i"]))

    yield _dsp("pkhbt", "{s0}, {s1}{shift}", lambda a, b: pair(a, half(b, "t")), encoding("lsl", "00"))
    # Always give pkhtb a shift: without one, assemblers turn it into pkhbt.
    yield _dsp("pkhtb", "{s0}, {s1}{shift}", lambda a, b: pair(b, half(a, "t")), encoding("asr", "10"))
