"""Multiplications and divisions, those of the DSP extension too."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from ntt_gen.machine.encoding import Encoding
from ntt_gen.machine.isa import Kind, Op, signed, truncated_quotient, unsigned
from ntt_gen.targets.thumb2.table import flags
from ntt_gen.targets.thumb2.table.lanes import half
from ntt_gen.targets.thumb2.table.operands import RA, RD, RM, RN, general

Meaning = Callable[..., Any]

_LOW, _HIGH = general("l"), general("h")
_HALVES = {"b": 0, "t": 1}  # as they are encoded


def rows() -> Iterator[Op]:
    yield from _words()
    yield from _long("s", signed, "0")
    yield from _long("u", unsigned, "1")
    for op in _dsp():
        yield replace(op, feature="dsp")


def _product(name: str, opcodes: str, meaning: Meaning) -> Op:
    first, second = opcodes.split()
    encoding = Encoding(f"111110110 {first} nnnn 1111 dddd 00 {second} mmmm", [RD], [RN, RM])
    return Op(name, name + " {d0}, {s0}, {s1}", Kind.MULTIPLY, meaning, encodings=[encoding])


def _accumulating(name: str, opcodes: str, meaning: Meaning, kind: Kind = Kind.MULTIPLY) -> Op:
    first, second = opcodes.split()
    encoding = Encoding(f"111110110 {first} nnnn aaaa dddd 00 {second} mmmm", [RD], [RN, RM, RA])
    return Op(name, name + " {d0}, {s0}, {s1}, {s2}", kind, meaning, encodings=[encoding])


def _two_words(name: str, opcodes: str, value: Meaning, accumulates: bool) -> Op:
    """`value` gives all 64 bits."""

    def meaning(*sources: Any) -> tuple[Any, Any]:
        both = value(*sources)
        return both, both >> 32

    first, second = opcodes.split()
    tied = [_LOW, _HIGH] if accumulates else []
    encoding = Encoding(
        f"111110111 {first} nnnn llll hhhh {second} mmmm",
        [_LOW, _HIGH],
        [*tied, RN, RM],
        unless=lambda fields: fields["l"] == fields["h"],
    )
    syntax = name + " {d0}, {d1}, " + ("{s2}, {s3}" if accumulates else "{s0}, {s1}")
    return Op(name, syntax, Kind.LONG_MULTIPLY, meaning, outputs=2, tied=len(tied), encodings=[encoding])


def _accumulating_long(name: str, opcodes: str, product: Meaning) -> Op:
    return _two_words(
        name,
        opcodes,
        lambda low, high, a, b: unsigned(low) + high * (1 << 32) + product(a, b),
        accumulates=True,
    )


def _words() -> Iterator[Op]:
    multiply = _product("mul", "000 00", lambda a, b: a * b)
    narrow = Encoding("0100001101 nnn ddd", [RD], [RN, RD])
    yield replace(multiply, encodings=[*multiply.encodings, replace(narrow, conditional=True)])
    yield replace(
        multiply,
        name="muls",
        syntax="muls {d0}, {s0}, {s1}",
        flags=flags.of_result,
        sets_flags=True,
        encodings=[replace(narrow, conditional=False)],
    )
    yield _accumulating("mla", "000 00", lambda a, b, c: c + a * b, Kind.MULTIPLY_ADD)
    yield _accumulating("mls", "000 01", lambda a, b, c: c - a * b, Kind.MULTIPLY_ADD)


def _long(letter: str, read: Meaning, u: str) -> Iterator[Op]:
    def product(a: Any, b: Any) -> Any:
        return read(a) * read(b)

    yield _two_words(letter + "mull", f"0{u}0 0000", product, accumulates=False)
    yield _accumulating_long(letter + "mlal", f"1{u}0 0000", product)
    yield Op(
        letter + "div",
        letter + "div {d0}, {s0}, {s1}",
        Kind.DIVIDE,
        lambda a, b: truncated_quotient(read(a), read(b)) if read(b) else 0,
        opaque=True,
        encodings=[Encoding(f"111110111 0{u}1 nnnn 1111 dddd 1111 mmmm", [RD], [RN, RM])],
    )


def _noting_overflow(op: Op) -> Op:
    """The result wraps, and Q is set if it did."""
    meaning = op.meaning
    assert meaning is not None

    def overflows(*sources: int) -> bool:
        exact = meaning(*map(signed, sources))
        return bool(exact != signed(exact))

    return replace(op, flags=lambda instruction: flags.of_saturation(overflows, *instruction.src))


def _plus_third(product: Meaning) -> Meaning:
    return lambda a, b, c: product(a, b) + c


def _dsp() -> Iterator[Op]:
    for y in _HALVES:
        yield from _word_by_half(y)
        for x in _HALVES:
            yield from _half_by_half(x, y)
    for exchanged in (False, True):
        yield from _dual(exchanged)
    for rounded in (False, True):
        yield from _high_word(rounded)
    yield _two_words(
        "umaal",
        "110 0110",
        lambda low, high, a, b: unsigned(low) + unsigned(high) + unsigned(a) * unsigned(b),
        accumulates=True,
    )


def _word_by_half(y: str) -> Iterator[Op]:
    def product(a: Any, b: Any) -> Any:
        return signed(a) * half(b, y) >> 16

    opcodes = f"011 0{_HALVES[y]}"
    yield _product("smulw" + y, opcodes, product)
    yield _noting_overflow(_accumulating("smlaw" + y, opcodes, _plus_third(product)))


def _half_by_half(x: str, y: str) -> Iterator[Op]:
    def product(a: Any, b: Any) -> Any:
        return half(a, x) * half(b, y)

    halves = f"{_HALVES[x]}{_HALVES[y]}"
    yield _product("smul" + x + y, f"001 {halves}", product)
    yield _noting_overflow(_accumulating("smla" + x + y, f"001 {halves}", _plus_third(product)))
    yield _accumulating_long("smlal" + x + y, f"100 10{halves}", product)


def _dual(exchanged: bool) -> Iterator[Op]:
    suffix, x, (first, second) = ("x", 1, ("t", "b")) if exchanged else ("", 0, ("b", "t"))

    def products(sign: int) -> Meaning:
        return lambda a, b: half(a, "b") * half(b, first) + half(a, "t") * half(b, second) * sign

    total, difference = products(1), products(-1)
    yield _noting_overflow(_product("smuad" + suffix, f"010 0{x}", total))
    yield _product("smusd" + suffix, f"100 0{x}", difference)
    yield _noting_overflow(_accumulating("smlad" + suffix, f"010 0{x}", _plus_third(total)))
    yield _noting_overflow(_accumulating("smlsd" + suffix, f"100 0{x}", _plus_third(difference)))
    yield _accumulating_long("smlald" + suffix, f"100 110{x}", total)
    yield _accumulating_long("smlsld" + suffix, f"101 110{x}", difference)


def _high_word(rounded: bool) -> Iterator[Op]:
    suffix, r, rounding = ("r", 1, 1 << 31) if rounded else ("", 0, 0)

    def product(a: Any, b: Any) -> Any:
        return signed(a) * signed(b) + rounding >> 32

    yield _product("smmul" + suffix, f"101 0{r}", product)
    yield _accumulating("smmla" + suffix, f"101 0{r}", _plus_third(product))
    yield _accumulating(
        "smmls" + suffix, f"110 0{r}", lambda a, b, c: c + (signed(a) * signed(b) * -1 + rounding >> 32)
    )
