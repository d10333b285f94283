"""Shifts and bitwise operations."""

from abc import abstractmethod

from ntt_gen.backend.selector.base import Part
from ntt_gen.machine.isa import Shift


class Logic(Part):
    shifts_operands = False  # an addition or a bitwise operation shifts its second operand at no cost

    @abstractmethod
    def shift(self, kind: str, value: int, amount: int) -> int:
        """`kind` is that of a `Shift`. A shift by 0 takes no instruction."""

    def shifted(self, value: int, shift: Shift | None) -> int:
        return self.shift(shift.kind, value, shift.amount) if shift else value

    @abstractmethod
    def bit_and(self, left: int, right: int, shift: Shift | None = None) -> int:
        """left & (right, shifted)."""

    @abstractmethod
    def masked(self, value: int, mask: int) -> int:
        """value & mask."""

    @abstractmethod
    def flip(self, value: int, mask: int) -> int:
        """value ^ mask."""
