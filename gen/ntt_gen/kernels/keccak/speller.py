"""Bit operations, comparisons and calls, as each ISA spells them."""

from dataclasses import replace

from ntt_gen.backend.dialect import dialect
from ntt_gen.backend.ir import Block
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Instruction, Place, Shift
from ntt_gen.targets.riscv import table as rv32im
from ntt_gen.targets.thumb2 import table as armv7m

_ARM_NAMES = {"xor": "eor", "or": "orr", "and": "and"}
_RISCV_SHIFTS = {"lsl": "slli", "lsr": "srli"}


def has_shifter(target: Target) -> bool:
    """Whether an operation can shift or rotate its second operand, and negate it."""
    return target.core.isa is armv7m.ARMV7M


class Bits(Block):
    """A block of bit operations. A shift amount is to the left, or to the right if it is negative."""

    def __init__(self, target: Target, masks: dict[int, int] | None = None) -> None:
        """`masks` gives the registers that hold the words which are too wide for an immediate."""
        super().__init__(target)
        self.shifter = has_shifter(target)
        self.masks = masks or {}

    def logic(self, name: str, first: int, second: int, amount: int = 0) -> int:
        if self.shifter:
            return self.emit(_ARM_NAMES[name], first, second, shift=_shift(amount) if amount else None)
        return self.emit(name, first, self.shift(second, amount))

    def shift(self, word: int, amount: int) -> int:
        if amount == 0:
            return word
        kind, distance = _shift(amount)
        return self.emit(kind if self.shifter else _RISCV_SHIFTS[kind], word, imm=(distance,))

    def mask(self, word: int, mask: int) -> int:
        if mask in self.masks:
            return self.emit("and", word, self.masks[mask])
        return self.emit("and_imm" if self.shifter else "andi", word, imm=(mask,))

    def load(self, base: int, offset: int, space: str, size: int = 4) -> int:
        result = self.fresh()
        self.instructions.append(self.dialect.load(result, base, offset, Place(space, offset), size))
        return result

    def store(self, value: int, base: int, offset: int, space: str, size: int = 4) -> None:
        self.instructions.append(self.dialect.store(value, base, offset, Place(space, offset), size))


def _shift(amount: int) -> Shift:
    return Shift("lsl" if amount > 0 else "lsr", abs(amount))


class Control:
    """Branches and calls on physical registers. `spare` is free for them to overwrite."""

    def __init__(self, target: Target, spare: int) -> None:
        self.make, self.isa, self.spare = dialect(target).make, target.core.isa, spare
        self.arm = self.isa is armv7m.ARMV7M

    def jump(self, label: str) -> Instruction:
        return (
            self.make("b", (), symbol=label) if self.arm else self.make("jal", (rv32im.ZERO,), symbol=label)
        )

    def call(self, symbol: str) -> Instruction:
        """Instructions can name only local labels, so the global symbol goes into the syntax."""
        row = self.isa.ops["bl" if self.arm else "jal"]
        return Instruction(replace(row, syntax=row.syntax.replace("{symbol}", symbol)), (self.isa.link,))

    def if_bits(self, register: int, mask: int, set_: bool, label: str) -> list[Instruction]:
        """Branch if any of the mask's bits is set, or else if none is."""
        name = "bne" if set_ else "beq"
        if self.arm:
            return [self.make("tst_imm", (), (register,), mask), self.make(name, (), symbol=label)]
        test = self.make("andi", (self.spare,), (register,), mask)
        return [test, self.make(name, (), (self.spare, rv32im.ZERO), symbol=label)]

    def if_zero(self, register: int, zero: bool, label: str) -> list[Instruction]:
        name = "beq" if zero else "bne"
        if self.arm:
            return [self.make("cmp_imm", (), (register,), 0), self.make(name, (), symbol=label)]
        return [self.make(name, (), (register, rv32im.ZERO), symbol=label)]

    def if_equal(self, first: int, second: int, label: str) -> list[Instruction]:
        if self.arm:
            return [self.make("cmp", (), (first, second)), self.make("beq", (), symbol=label)]
        return [self.make("beq", (), (first, second), symbol=label)]

    def keep_bits(self, to: int, register: int, mask: int) -> Instruction:
        """`mask` is small, or the complement of a small number."""
        if self.arm and mask < 0:
            return self.make("bic_imm", (to,), (register,), ~mask)
        return self.make("and_imm" if self.arm else "andi", (to,), (register,), mask)
