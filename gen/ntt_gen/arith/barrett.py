"""Barrett multiplication by a constant: a*z - h*q, where h estimates a*z/q.

Any integer h gives a congruent result, so an estimate only has to bound its error a*z/q - h.
"""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from ntt_gen.arith.residues import Number
from ntt_gen.spec.interval import Interval

HALF = Fraction(1, 2)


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
        return Error(Fraction(0), weight * ((1 << bits) - 1) / (1 << bits))

    @staticmethod
    def total(errors: Iterable["Error"]) -> "Error":
        lows, highs = zip(*errors, strict=True)
        return Error(sum(lows, Fraction(0)), sum(highs, Fraction(0)))

    def remainders(self, modulus: int) -> Interval:
        """The range of a*z - h*q."""
        return Interval(math.ceil(self.low * modulus), math.floor(self.high * modulus))


ROUNDED = Error.within(HALF)


def companion(factor: Number, modulus: int, bits: int) -> Number:
    """factor/q as a fixed-point number with `bits` fractional bits, rounded."""
    return ((factor << bits) + modulus // 2) // modulus


def companion_error(operand: Interval, modulus: int, bits: int, factor: int | None) -> Error:
    """What the companion's own rounding adds: for one factor, or at worst for any."""
    rounded_by = HALF
    if factor is not None:
        rounded_by = abs(Fraction(factor << bits, modulus) - companion(factor, modulus, bits))
    return Error.within(rounded_by * operand.magnitude / (1 << bits))
