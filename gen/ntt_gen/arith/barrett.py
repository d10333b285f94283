"""Barrett multiplication by a constant: a*z - h*q, where h estimates a*z/q.

Any integer h gives a congruent result, so an estimate only has to bound its error a*z/q - h.
"""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ntt_gen.arith.residues import Number
from ntt_gen.spec.interval import Interval

HALF, _ZERO = Fraction(1, 2), Fraction(0)


class Error(NamedTuple):
    """Bounds on a*z/q - h."""

    low: Fraction
    high: Fraction

    @staticmethod
    def within(size: Fraction) -> "Error":
        return Error(-size, size)

    @staticmethod
    def dropped(bits: int, weight: Fraction = Fraction(1)) -> "Error":
        """Of a right shift by `bits`, where a unit of the shifted value is worth `weight`."""
        return Error(_ZERO, Fraction(weight.numerator * ((1 << bits) - 1), weight.denominator << bits))

    @staticmethod
    def total(errors: Iterable["Error"]) -> "Error":
        lows, highs = zip(*errors, strict=True)
        return Error(_sum(lows), _sum(highs))

    def remainders(self, modulus: int) -> Interval:
        """The range of a*z - h*q."""
        return Interval(math.ceil(self.low * modulus), math.floor(self.high * modulus))


def _sum(terms: Sequence[Fraction]) -> Fraction:
    """Over a common denominator: each operation on fractions is slow, and a search bounds many errors."""
    common = math.lcm(*[term.denominator for term in terms])
    return Fraction(sum([term.numerator * common // term.denominator for term in terms]), common)


ROUNDED = Error.within(HALF)


def companion(factor: Number, modulus: int, bits: int) -> Number:
    """factor/q as a fixed-point number with `bits` fractional bits, rounded."""
    return ((factor << bits) + modulus // 2) // modulus


def companion_error(operand: Interval, modulus: int, bits: int, factor: int | None) -> Error:
    """What the companion's own rounding adds: for one factor, or at worst for any."""
    if factor is None:
        return Error.within(Fraction(operand.magnitude, 2 << bits))  # it is rounded by a half at most
    miss = abs((factor << bits) - companion(factor, modulus, bits) * modulus)
    return Error.within(Fraction(miss * operand.magnitude, modulus << bits))
