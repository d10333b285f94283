"""Ways to estimate the quotient of a Barrett multiplication, each with a bound on its error."""

from abc import ABC, abstractmethod
from fractions import Fraction

from ntt_gen.algebra.network import Factors
from ntt_gen.arith.barrett import HALF, ROUNDED, Error, companion, companion_error
from ntt_gen.backend.selector import Selector
from ntt_gen.kernels.modular.multiplier import ANY_WORD
from ntt_gen.machine.isa import Shift
from ntt_gen.spec.interval import INT32, Interval


class Quotient(ABC):
    """Estimates a*z / `multiple`, for a centred factor z."""

    limit = ANY_WORD  # of the operand's magnitude

    def __init__(self, modulus: int) -> None:
        self.q = self.multiple = modulus

    @abstractmethod
    def error(self, operand: Interval, factor: int | None) -> Error: ...

    @abstractmethod
    def estimate(self, select: Selector, operand: int, factor: Factors, total: int | None) -> int:
        """The estimate, added to the total so far."""

    def companion(self, select: Selector, factor: Factors, bits: int) -> int:
        return select.constant(companion(factor, self.q, bits), f"round({{}} * 2^{bits} / q)", factor)


class HighWord(Quotient):
    """The top word of a * round(z * 2^32 / q)."""

    rounding = Error.dropped(32)

    def error(self, operand: Interval, factor: int | None) -> Error:
        return Error.total([self.rounding, companion_error(operand, self.q, 32, factor)])

    def estimate(self, select: Selector, operand: int, factor: Factors, total: int | None) -> int:
        return select.high(operand, self.companion(select, factor, 32), total)


class HalfWords(Quotient):
    """The high word from 16-bit halves, for a target that has none.

    It leaves out the product of the low halves, and shifts each cross product on its own.
    """

    def shift_errors(self) -> list[Error]:
        left_out = Error(Fraction(0), Fraction(1))
        return [Error.dropped(16), Error.dropped(16), left_out]

    def error(self, operand: Interval, factor: int | None) -> Error:
        return Error.total([*self.shift_errors(), companion_error(operand, self.q, 32, factor)])

    def companion_halves(self, select: Selector, factor: Factors) -> tuple[int, int]:
        word = companion(factor, self.q, 32)
        top = select.constant(word >> 16, "round({} * 2^32 / q) >> 16", factor)
        return top, select.constant(word & 0xFFFF, "round({} * 2^32 / q) mod 2^16", factor)

    def estimate(self, select: Selector, operand: int, factor: Factors, total: int | None) -> int:
        word_top, word_bottom = self.companion_halves(select, factor)
        top, bottom = select.halves(operand)
        cross = select.multiply(bottom, word_top)
        total = select.add(select.multiply(top, word_top, total), cross, 1, Shift("asr", 16))
        return select.add(total, select.multiply(top, word_bottom), 1, Shift("asr", 16))


class PreciseHalfWords(HalfWords):
    """Adds the three lesser products as a fixed-point number, and rounds once."""

    FRACTION_BITS = 14  # as many as leave room for that sum in a word

    def shift_errors(self) -> list[Error]:
        each = Error.dropped(32, Fraction(1, 1 << self.FRACTION_BITS))
        return [ROUNDED, each, each, each]

    def estimate(self, select: Selector, operand: int, factor: Factors, total: int | None) -> int:
        word_top, word_bottom = self.companion_halves(select, factor)
        top, bottom = select.halves(operand)
        point = self.FRACTION_BITS
        half = select.constant(1 << point - 1, "a half")
        middle = select.add(half, select.multiply(bottom, word_bottom), 1, Shift("lsr", 32 - point))
        for cross in ((bottom, word_top), (top, word_bottom)):
            middle = select.add(middle, select.multiply(*cross), 1, Shift("asr", 16 - point))
        return select.add(select.multiply(top, word_top, total), middle, 1, Shift("asr", point))


class OneProduct(Quotient):
    """(a >> before) * w >> after, all within 32 bits."""

    def __init__(self, modulus: int, before: int, after: int, rounds: bool, largest_factor: int) -> None:
        super().__init__(modulus)
        self.before, self.after = before, after
        self.half = 1 << after - 1 if rounds else 0  # added before the last shift
        word = max(1, companion(largest_factor, modulus, before + after))
        self.limit = (INT32.high - self.half) // word << before

    def error(self, operand: Interval, factor: int | None) -> Error:
        bits = self.before + self.after
        weight = HALF if factor is None else Fraction(abs(companion(factor, self.q, bits)), 1 << bits)
        first = Error.dropped(self.before, weight * (1 << self.before))
        if factor is None or factor <= 0:
            first = Error.within(first.high)
        last = ROUNDED if self.half else Error.dropped(self.after)
        return Error.total([first, last, companion_error(operand, self.q, bits, factor)])

    def estimate(self, select: Selector, operand: int, factor: Factors, total: int | None) -> int:
        shortened = select.shift("asr", operand, self.before)
        product = select.multiply(shortened, self.companion(select, factor, self.before + self.after))
        return select.accumulate(total, select.add_constant(product, self.half), Shift("asr", self.after))


class Fold(Quotient):
    """For the factor 1: a >> bits, which counts a multiple of q that is near 2^bits."""

    def __init__(self, modulus: int, bits: int) -> None:
        super().__init__(modulus)
        self.bits = bits
        self.multiple = max(1, companion(1, modulus, bits)) * modulus

    def error(self, operand: Interval, factor: int | None) -> Error:
        steps = Interval(operand.low >> self.bits, operand.high >> self.bits)
        miss = (1 << self.bits) - self.multiple
        low, high = steps.times(Interval(miss, miss)).plus(Interval(0, (1 << self.bits) - 1))
        return Error(Fraction(low, self.multiple), Fraction(high, self.multiple))

    def estimate(self, select: Selector, operand: int, factor: Factors, total: int | None) -> int:
        return select.accumulate(total, operand, Shift("asr", self.bits))
