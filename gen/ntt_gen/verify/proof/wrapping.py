"""Proofs about products that are worked mod 2^32, or mod 2^16 in each lane, and wrap on purpose.

Such code only adds and multiplies until it cuts each result out of a word. So every value is, in its low
bits, a linear form in a, a linear form in b, or a bilinear form in both, and is kept as its coefficients. A
result is right if its word is 2^lsb times the ring's own form, up to the top of the field that is cut out.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from ntt_gen.machine.isa import bits
from ntt_gen.spec.contract import Contract, Operation
from ntt_gen.spec.interval import Interval
from ntt_gen.verify import oracle
from ntt_gen.verify.proof.evaluation import units
from ntt_gen.verify.proof.execution import Calls, Execution
from ntt_gen.verify.proof.forms import Atom, Form, Role
from ntt_gen.verify.proof.lifting import true_bounds
from ntt_gen.verify.proof.words import Space, Word

LARGEST_DEGREE = 256  # a bilinear form has N^2 coefficients. Past this, only the range is proved

_ROWS = 128  # coefficients of a that one replay follows
_WIDE = 1 << 16  # a modulus under which the ring's small coefficients keep their values

Coefficients = NDArray[np.uint32]


class _Foreign(Exception):
    """The code does something else with its values, so this is not the proof for it."""


def _foreign(*_: object) -> NoReturn:
    raise _Foreign


class _Value:
    bits: Any = _foreign
    __add__: Any = _foreign
    __mul__: Any = _foreign
    __and__: Any = _foreign
    __rshift__ = __or__ = __ror__ = __xor__ = __rxor__ = __invert__ = _foreign

    def __radd__(self, other: Any) -> Any:
        return self + other

    def __rmul__(self, other: Any) -> Any:
        return self * other

    def __rand__(self, other: Any) -> Any:
        return self & other

    def __sub__(self, other: Any) -> Any:
        return self + other * -1

    def __rsub__(self, other: Any) -> Any:
        return self * -1 + other


@dataclass(slots=True, eq=False)
class _Sum(_Value):
    """Congruent to a form mod 2^known. If it has a `top`, its high half is that, mod 2^16."""

    sides: str  # the operands that the form is linear in
    form: Coefficients | None  # None if the degree is too large to follow it
    known: int = 32
    top: "_Sum | None" = None
    only_top: bool = False  # the low half is 0
    multiple_of: tuple[Any, int] | None = None  # if it is two lanes times a factor: the top lane, and that
    exact: int = 0  # it is an input, and equal to its own signed field of this many bits

    def __add__(self, other: Any) -> Any:
        if type(other) is int:
            return self if other == 0 else _foreign()
        if type(other) is _Field:
            return other + self
        if type(other) is not _Sum or other.sides != self.sides:
            _foreign()
        form = None if self.form is None or other.form is None else self.form + other.form
        return _Sum(self.sides, form, min(self.known, other.known))

    def __mul__(self, other: Any) -> Any:
        if type(other) is int:
            if other in (0, 1):
                return self if other else 0
            form = None if self.form is None else self.form * np.uint32(other & 0xFFFFFFFF)
            if other == 1 << 16:
                return _Sum(self.sides, form, min(32, self.known + 16), self, only_top=True)
            return _Sum(self.sides, form, self.known, multiple_of=(self.top, other) if self.top else None)
        other = other.whole() if type(other) is _Field else other
        if type(other) is not _Sum or self.sides + other.sides not in ("ab", "ba"):
            _foreign()
        a, b = (self, other) if self.sides == "a" else (other, self)
        form = None if a.form is None or b.form is None else a.form[:, None] * b.form
        return _Sum("ab", form, min(a.known, b.known))

    def __and__(self, mask: Any) -> Any:
        """Cuts a field from each lane, or clears the bits that a shift took from one into the other."""
        if not self.multiple_of:
            return self.bits(0, 32, False) & mask
        top, factor = self.multiple_of
        if not 0 < factor < 1 << 16 or factor.bit_count() != 1 or mask != ~(factor - 1 << 16):
            _foreign()
        return self.bits(0, 16, False) + top * factor * (1 << 16)

    def bits(self, lsb: int, width: int, signed: bool) -> Any:
        if self.top and lsb >= 16:
            return _Field(self.top, lsb - 16, width, signed)
        if signed and lsb == 0 < self.exact <= width:
            return self
        field = _Field(self, lsb, width, signed)
        return (
            _Integer.of(field) if signed and self.sides == "ab" and (lsb or width not in (16, 32)) else field
        )


@dataclass(slots=True, eq=False)
class _Field(_Value):
    source: _Sum
    lsb: int
    width: int
    signed: bool

    @property
    def range(self) -> Interval:
        return Interval.signed(self.width) if self.signed else Interval(0, (1 << self.width) - 1)

    def whole(self) -> _Sum:
        """Bits that were shifted down are no form any more."""
        source = _foreign() if self.lsb else self.source
        return _Sum(source.sides, source.form, min(source.known, self.width))

    def __add__(self, other: Any) -> Any:
        if type(other) is int and other == 0:
            return self
        whole = self.whole()
        if type(other) is _Sum and other.only_top and self.width <= 16 and not self.signed:
            whole.top = other.top
            return whole
        return whole + (other.whole() if type(other) is _Field else other)

    def __mul__(self, other: Any) -> Any:
        product = self.whole() * other
        if type(other) is int and type(product) is _Sum and self.width <= 16 and not self.signed:
            product.multiple_of = 0, other
        return product

    def __and__(self, mask: Any) -> "_Pair":
        width = (mask & 0xFFFF).bit_length() if type(mask) is int else _foreign()
        if mask != ((1 << width) - 1) * 0x10001 or not 0 < width <= min(16 - self.lsb, self.width - 16):
            _foreign()
        return _Pair(*(self.bits(lsb, width, False) for lsb in (0, 16)))

    def bits(self, lsb: int, width: int, signed: bool) -> Any:
        if lsb + width <= self.width:
            return self.source.bits(self.lsb + lsb, width, signed)
        if lsb >= self.width and not self.signed:
            return 0
        fits = signed or not self.signed
        return self if lsb == 0 and fits else _foreign()


@dataclass(slots=True, eq=False)
class _Pair(_Value):
    """Two unsigned fields, each in a half."""

    low: _Field
    high: _Field

    def bits(self, lsb: int, width: int, signed: bool) -> Any:
        half = {(0, 16): self.low, (16, 16): self.high}.get((lsb, width)) or _foreign()
        return half.bits(0, 16, signed)


class _Integer(Word, kw_only=True):
    """A signed field of a product. It may go on to be reduced, where ordinary words can follow its range."""

    field: _Field

    @staticmethod
    def of(field: _Field) -> "_Integer":
        atom = Atom(Role.INPUT, *field.range, None)
        return _Integer(Space([], lambda: None), Form({atom: 1}), *field.range, field=field)


def _input(contract: Contract, rows: range, array: int, index: int) -> _Sum:
    positions = np.array(rows) if array == 1 else np.arange(contract.ring.degree)
    form = (positions == index).astype(np.uint32) if contract.ring.degree <= LARGEST_DEGREE else None
    return _Sum("ab"[array - 1], form, exact=contract.arrays[array].bits)


def _results(execution: Execution) -> list[_Field | Word]:
    """Fields as they were cut out, or words that were made from them."""
    place, size = execution.regions[0], execution.contract.arrays[0].bits // 8
    loaded = (execution.replay.memory.load(at, size, True) for at in range(place.start, place.end, size))
    words = (bits(word, 0, 32, True) for word in loaded)
    found = [word.field if type(word) is _Integer else word for word in words]
    of_products = (isinstance(f, Word) or (type(f) is _Field and f.source.sides == "ab") for f in found)
    return found if all(of_products) else _foreign()


def _are_the_product(contract: Contract, rows: range, results: list[_Field]) -> bool:
    """Whether each field is congruent to its coefficient of the integer product, mod 2^width."""
    n = contract.ring.degree
    remainders = oracle.ring_remainders(
        replace(contract.ring, modulus=_WIDE), units(2 * n, np.arange(2 * n)).T
    )
    weights = (remainders.astype(np.int16).T.astype(np.int64) * contract.scale).astype(np.uint32)
    powers = np.add.outer(np.array(rows), np.arange(n))
    return all(
        field.source.form is not None
        and field.lsb + field.width <= field.source.known
        and not np.any(field.source.form - (weight << field.lsb)[powers] << 32 - field.lsb - field.width)
        for field, weight in zip(results, weights, strict=True)
    )


def _range(modulus: int, field: _Field, bound: int) -> Interval:
    """Of a field that is right. One that can hold the whole integer is that integer."""
    if (1 << field.width) % modulus == 0:
        return field.range
    return Interval.within(bound) if field.range.covers(Interval.within(bound)) else _foreign()


def _congruent(contract: Contract, rows: range, execution: Execution) -> bool:
    """Whether congruence is within reach. Raises unless all that is within reach holds."""
    results = _results(execution)
    fields = [result for result in results if isinstance(result, _Field)]
    reached = contract.ring.degree <= LARGEST_DEGREE and len(fields) == len(results)
    if reached:
        ranges = [*map(partial(_range, contract.ring.modulus), fields, true_bounds(contract))]
    else:
        ranges = [r.range if isinstance(r, _Field) else Interval(r.low, r.high) for r in results]
    if not all(map(contract.output.covers, ranges)) or (
        reached and not _are_the_product(contract, rows, fields)
    ):
        _foreign()
    return reached


def wrapping_claims(calls: Calls) -> tuple[str, ...]:
    """What is shown of the values: nothing, for code of another kind or code that is wrong."""
    contract = calls.contract
    n = contract.ring.degree
    if contract.operation is not Operation.POLYMUL or any(array.length != n for array in contract.arrays):
        return ()
    try:
        for first in range(0, n, _ROWS):
            rows = range(first, min(n, first + _ROWS))
            runs = calls.executions(partial(_input, contract, rows))
            # Every run is checked for its range, so none may be skipped.
            if False in [_congruent(contract, rows, execution) for execution in runs]:
                return () if contract.domains else ("output range",)
    except (_Foreign, TypeError):  # the latter where an ordinary word meets one of these values
        return ()
    return "congruence", "output range"
