"""Words as two 16-bit lanes. Lane 0 is the low half."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from ntt_gen.machine.isa import Shift

TO_TOP, FROM_TOP = Shift("lsl", 16), Shift("asr", 16)


def in_both_lanes(value: int) -> int:
    """value + 2^16 * value."""
    return value * 0x10001


class Lane(NamedTuple):
    register: int
    number: int = 0


class PackedLanes(ABC):
    @abstractmethod
    def add(self, left: int, right: int, sign: int = 1) -> int:
        """left + sign * right in each lane, mod 2^16."""

    @abstractmethod
    def pack(self, low: Lane, high: Lane) -> int: ...

    @abstractmethod
    def multiply(self, left: Lane, right: Lane, total: int | None = None) -> int:
        """total + left * right: a whole word, from signed lanes."""

    @abstractmethod
    def dot(self, left: int, right: int, total: int | None, crossed: bool = False, sign: int = 1) -> int:
        """total + left[0] * right[0] + sign * left[1] * right[1]. `crossed` swaps the lanes of `right`."""
