"""Branches and calls, and the tests of bits that they turn on."""

from ntt_gen.backend.listing import Line
from ntt_gen.backend.selector.branches import Branches
from ntt_gen.backend.selector.moves import Hex
from ntt_gen.machine.isa import Instruction
from ntt_gen.targets.thumb2.table import is_immediate


class Thumb2Branches(Branches):
    """Tests set the flags, so they need no spare register. A branch reaches a megabyte, which is enough."""

    def jump(self, label: str) -> Instruction:
        return self.make("b", (), symbol=label)

    def call(self, label: str) -> Instruction:
        return self.make("bl", (self.isa.link,), symbol=label)

    def repeat(self, label: str, pointer: int, end: int, distance: int) -> list[Line]:
        return [self.make("cmp", (), (pointer, end)), self.make("bne", (), symbol=label)]

    def if_zero(self, register: int, label: str) -> list[Line]:
        return [self.make("cmp_imm", (), (register,), 0), self.make("beq", (), symbol=label)]

    def unless_zero(self, register: int, label: str) -> list[Line]:
        return [self.make("cmp_imm", (), (register,), 0), self.make("bne", (), symbol=label)]

    def unless_below(self, left: int, right: int, label: str) -> list[Line]:
        return [self.make("cmp", (), (left, right)), self.make("bcs", (), symbol=label)]

    def if_any_bit(
        self, register: int, mask: int, label: str, spare: int | None, distance: int = 0
    ) -> list[Line]:
        return [self.make("tst_imm", (), (register,), Hex(mask)), self.make("bne", (), symbol=label)]

    def if_no_bit(self, register: int, mask: int, label: str, spare: int) -> list[Line]:
        return [self.make("tst_imm", (), (register,), Hex(mask)), self.make("beq", (), symbol=label)]

    def keep_bits(self, dst: int, src: int, mask: int, if_none: str) -> list[Line]:
        name, bits = ("bics_imm", ~mask) if mask < 0 else ("ands_imm", mask)
        return [self.make(name, (dst,), (src,), Hex(bits)), self.make("beq", (), symbol=if_none)]

    def bit_or(self, dst: int, left: int, right: int) -> Instruction:
        return self.make("orr", (dst,), (left, right))

    def and_immediate(self, dst: int, src: int, mask: int) -> Instruction | None:
        name, bits = ("bic_imm", ~mask) if mask < 0 else ("and_imm", mask)
        return self.make(name, (dst,), (src,), Hex(bits)) if is_immediate(bits) else None
