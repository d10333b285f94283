"""Whole-word operations, each in the fewest instructions that the core has for it."""

from ntt_gen.backend.ir import Loop
from ntt_gen.machine.isa import Shift
from ntt_gen.targets.thumb2 import table as armv7m


class Alu:
    """The plain forms, which RV32IM uses as they are."""

    def __init__(self, loop: Loop) -> None:
        self.loop = loop
        self.emit = loop.emit
        self.constant = loop.constant
        self._turns = 0

    def turn(self) -> int:
        """A running count, with which an idiom can alternate between two forms."""
        self._turns += 1
        return self._turns

    def shift(self, kind: str, value: int, amount: int) -> int:
        name = {"lsl": "slli", "lsr": "srli", "asr": "srai"}[kind]
        return self.emit(name, value, imm=(amount,)) if amount else value

    def add(self, left: int, right: int, sign: int = 1, shift: Shift | None = None) -> int:
        """left + sign * (right, shifted)."""
        right = self.shift(shift.kind, right, shift.amount) if shift else right
        return self.emit("add" if sign > 0 else "sub", left, right)

    def add_constant(self, value: int, amount: int, formula: str = "") -> int:
        if amount == 0:
            return value
        result = self.loop.fresh()
        single = self.loop.dialect.add_immediate(result, value, amount)
        if single is None:
            return self.add(value, self.constant(abs(amount), formula), 1 if amount > 0 else -1)
        single.note = formula
        self.loop.instructions.append(single)
        return result

    def accumulate(self, total: int | None, value: int, shift: Shift) -> int:
        """total + (value, shifted), where there may be no total yet."""
        return (
            self.shift(shift.kind, value, shift.amount) if total is None else self.add(total, value, 1, shift)
        )

    def negate(self, value: int) -> int:
        return self.emit("sub", 0, value)

    def flip(self, value: int, mask: int) -> int:
        return self.emit("xor", value, self.constant(mask))

    def if_negative(self, value: int, amount: int) -> int:
        """`amount` if the value is negative and 0 if not, with no branch."""
        return self.emit("and", amount, self.shift("asr", value, 31))

    def low_half(self, value: int, signed: bool) -> int:
        return self.shift("asr" if signed else "lsr", self.shift("lsl", value, 16), 16)

    def masked(self, value: int, mask: int) -> int:
        return (
            self.emit("andi", value, imm=(mask,))
            if mask < 2048
            else self.emit("and", value, self.constant(mask))
        )

    def low_bits(self, value: int, count: int) -> int:
        return self.masked(value, (1 << count) - 1)

    def multiply(self, left: int, right: int, total: int | None = None, sign: int = 1) -> int:
        """total + sign * left * right, mod 2^32."""
        product = self.emit("mul", left, right)
        if total is None:
            return product if sign > 0 else self.negate(product)
        return self.add(total, product, sign)

    def high(self, left: int, right: int, total: int | None = None) -> int:
        """total + floor(left * right / 2^32), on signed words."""
        product = self._high(left, right)
        return product if total is None else self.add(total, product)

    def _high(self, left: int, right: int) -> int:
        return self.emit("mulh", left, right)


class ArmAlu(Alu):
    def __init__(self, loop: Loop, constant_time: bool) -> None:
        super().__init__(loop)
        self.long_multiply = not (constant_time and loop.target.core.variable_time_long_multiply)
        self.dsp = "dsp" in loop.target.core.features
        self._halves: dict[int, tuple[int, int]] = {}

    def shift(self, kind: str, value: int, amount: int) -> int:
        return self.emit(kind, value, imm=(amount,)) if amount else value

    def add(self, left: int, right: int, sign: int = 1, shift: Shift | None = None) -> int:
        return self.emit(
            "add" if sign > 0 else "sub", left, right, shift=shift if shift and shift.amount else None
        )

    def negate(self, value: int) -> int:
        return self.emit("rsb_imm", value, imm=(0,))

    def flip(self, value: int, mask: int) -> int:
        assert armv7m.is_immediate(mask)
        return self.emit("eor_imm", value, imm=(mask,))

    def if_negative(self, value: int, amount: int) -> int:
        return self.emit("and", amount, value, shift=Shift("asr", 31))

    def low_half(self, value: int, signed: bool) -> int:
        return self.emit("sxth" if signed else "uxth", value)

    def low_bits(self, value: int, count: int) -> int:
        return self.emit("ubfx", value, imm=(0, count))

    def masked(self, value: int, mask: int) -> int:
        if armv7m.is_immediate(mask):
            return self.emit("and_imm", value, imm=(mask,))
        return self.emit("and", value, self.constant(mask))

    def mirror(self, base: int, plus: int) -> int:
        """base - t, given base + t. Unlike a subtraction, it lets t die first, which spares a register."""
        return self.emit("rsb", plus, base, shift=Shift("lsl", 1))

    def multiply(self, left: int, right: int, total: int | None = None, sign: int = 1) -> int:
        if total is None:
            return super().multiply(left, right, None, sign)
        return self.emit("mla" if sign > 0 else "mls", left, right, total)

    def halves(self, value: int) -> tuple[int, int]:
        """The signed top half and the unsigned bottom half."""
        if value not in self._halves:
            self._halves[value] = self.shift("asr", value, 16), self.low_half(value, signed=False)
        return self._halves[value]

    def high(self, left: int, right: int, total: int | None = None) -> int:
        if self.dsp:
            return (
                self.emit("smmul", left, right) if total is None else self.emit("smmla", left, right, total)
            )
        return super().high(left, right, total)

    def _high(self, left: int, right: int) -> int:
        if self.long_multiply:
            return self.loop.emit_pair("smull", left, right)[1]
        (left_top, left_bottom), (right_top, right_bottom) = self.halves(left), self.halves(right)
        down = Shift("asr", 16)
        first = self.add(
            self.multiply(left_top, right_bottom),
            self.multiply(left_bottom, right_bottom),
            1,
            Shift("lsr", 16),
        )
        second = self.multiply(left_bottom, right_top, self.low_half(first, signed=False))
        return self.add(self.add(self.multiply(left_top, right_top), first, 1, down), second, 1, down)


def alu_for(loop: Loop, constant_time: bool = True) -> Alu:
    return ArmAlu(loop, constant_time) if loop.target.core.isa is armv7m.ARMV7M else Alu(loop)
