"""Branches and calls, and the tests of bits that they turn on."""

from ntt_gen.backend.listing import Label, Line
from ntt_gen.backend.selector.branches import Branches
from ntt_gen.backend.selector.moves import Hex
from ntt_gen.machine.isa import Instruction
from ntt_gen.targets.riscv.selector.logic import IMMEDIATES
from ntt_gen.targets.riscv.table import ZERO

BRANCH_REACH = 4096  # bytes, for a conditional branch


class RiscvBranches(Branches):
    def jump(self, label: str) -> Instruction:
        return self.make("jal", (ZERO,), symbol=label)

    def call(self, label: str) -> Instruction:
        return self.make("jal", (self.isa.link,), symbol=label)

    def repeat(self, label: str, pointer: int, end: int, distance: int) -> list[Line]:
        return self._unless_equal(pointer, end, label, distance)

    def if_zero(self, register: int, label: str) -> list[Line]:
        return [self.make("beq", (), (register, ZERO), symbol=label)]

    def unless_zero(self, register: int, label: str) -> list[Line]:
        return self._unless_equal(register, ZERO, label)

    def unless_below(self, left: int, right: int, label: str) -> list[Line]:
        return [self.make("bgeu", (), (left, right), symbol=label)]

    def if_any_bit(
        self, register: int, mask: int, label: str, spare: int | None, distance: int = 0
    ) -> list[Line]:
        assert spare is not None  # the last argument registers are never reserved, and never all in use
        test = self.make("andi", (spare,), (register,), Hex(mask))
        return [test, *self._unless_equal(spare, ZERO, label, distance)]

    def if_no_bit(self, register: int, mask: int, label: str, spare: int) -> list[Line]:
        return self.keep_bits(spare, register, mask, label)

    def bit_or(self, dst: int, left: int, right: int) -> Instruction:
        return self.make("or", (dst,), (left, right))

    def and_immediate(self, dst: int, src: int, mask: int) -> Instruction | None:
        return self.make("andi", (dst,), (src,), Hex(mask)) if mask in IMMEDIATES else None

    def _unless_equal(self, left: int, right: int, label: str, distance: int = 0) -> list[Line]:
        if distance < BRANCH_REACH:
            return [self.make("bne", (), (left, right), symbol=label)]
        past = label + "_done"
        return [self.make("beq", (), (left, right), symbol=past), self.jump(label), Label(past)]
