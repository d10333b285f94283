"""Branches and calls, and the tests of bits that they turn on."""

from abc import abstractmethod
from dataclasses import replace

from ntt_gen.backend.listing import Line
from ntt_gen.backend.selector.moves import Moves
from ntt_gen.machine.isa import Instruction


class Branches(Moves):
    """A conditional branch is to a label nearby, unless it takes the `distance` in bytes.

    `spare` is a register that the test may overwrite, or None if the caller has none to give.
    """

    @abstractmethod
    def jump(self, label: str) -> Instruction: ...

    @abstractmethod
    def call(self, label: str) -> Instruction: ...

    def call_function(self, symbol: str) -> Instruction:
        """An instruction can name only its own function's labels, so a global symbol goes into the syntax."""
        call = self.call("")
        return replace(call, op=replace(call.op, syntax=call.op.syntax.replace("{symbol}", symbol)))

    @abstractmethod
    def repeat(self, label: str, pointer: int, end: int, distance: int) -> list[Line]:
        """Branch back to the label, unless the pointer has reached the end."""

    @abstractmethod
    def if_zero(self, register: int, label: str) -> list[Line]: ...

    @abstractmethod
    def unless_zero(self, register: int, label: str) -> list[Line]: ...

    @abstractmethod
    def unless_below(self, left: int, right: int, label: str) -> list[Line]:
        """On unsigned words."""

    @abstractmethod
    def if_any_bit(
        self, register: int, mask: int, label: str, spare: int | None, distance: int = 0
    ) -> list[Line]:
        """Branch if the register has any bit of a small mask."""

    @abstractmethod
    def if_no_bit(self, register: int, mask: int, label: str, spare: int) -> list[Line]: ...

    @abstractmethod
    def bit_or(self, dst: int, left: int, right: int) -> Instruction: ...

    @abstractmethod
    def and_immediate(self, dst: int, src: int, mask: int) -> Instruction | None:
        """None if no one instruction can hold the mask."""

    def keep_bits(self, dst: int, src: int, mask: int, if_none: str) -> list[Line]:
        """dst = src & mask, and branch if that is zero. The mask or its complement is small."""
        single = self.and_immediate(dst, src, mask)
        assert single
        return [single, *self.if_zero(dst, if_none)]
