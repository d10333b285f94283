"""Closed intervals of integers: the range that a value is known, or required, to lie in."""

from collections.abc import Iterable
from typing import NamedTuple


class Interval(NamedTuple):
    low: int
    high: int

    @staticmethod
    def within(bound: int) -> "Interval":
        return Interval(-bound, bound)

    @staticmethod
    def signed(bits: int) -> "Interval":
        return Interval(-(1 << bits - 1), (1 << bits - 1) - 1)

    @staticmethod
    def around(intervals: Iterable["Interval"]) -> "Interval":
        lows, highs = zip(*intervals, strict=True)
        return Interval(min(lows), max(highs))

    @property
    def magnitude(self) -> int:
        return max(-self.low, self.high)

    @property
    def width(self) -> int:
        return self.high - self.low

    def coarsened(self, digits: int = 4) -> "Interval":
        """A symmetric interval around this one, whose bound has only `digits` significant bits."""
        dropped = max(0, self.magnitude.bit_length() - digits)
        return Interval.within(-(-self.magnitude >> dropped) << dropped)

    def covers(self, other: "Interval") -> bool:
        return self.low <= other.low and other.high <= self.high

    def negated(self) -> "Interval":
        return Interval(-self.high, -self.low)

    def plus(self, other: "Interval") -> "Interval":
        return Interval(self.low + other.low, self.high + other.high)

    def minus(self, other: "Interval") -> "Interval":
        return Interval(self.low - other.high, self.high - other.low)

    def times(self, other: "Interval") -> "Interval":
        corners = [a * b for a in self for b in other]
        return Interval(min(corners), max(corners))

    def moved(self, offset: int) -> "Interval":
        return Interval(self.low + offset, self.high + offset)

    def hull(self, other: "Interval") -> "Interval":
        return Interval(min(self.low, other.low), max(self.high, other.high))

    def meet(self, other: "Interval") -> "Interval":
        return Interval(max(self.low, other.low), min(self.high, other.high))

    def __str__(self) -> str:
        return f"[{self.low}, {self.high}]"


INT16 = Interval.signed(16)
INT32 = Interval.signed(32)
