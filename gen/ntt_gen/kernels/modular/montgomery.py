"""Montgomery multiplication: (x + m*q) / R, where m makes the division exact."""

from collections.abc import Sequence

from ntt_gen.arith import montgomery
from ntt_gen.arith.residues import word_inverse
from ntt_gen.backend.selector import Selector
from ntt_gen.kernels.modular.multiplier import ANY_WORD, Multiplier, Term, fixed
from ntt_gen.spec.interval import INT32, Interval


class Montgomery(Multiplier):
    name = "Montgomery"
    bits: int  # of R

    def largest_multiplier(self, factor: int | None) -> int:
        if factor is None:
            return self.q // 2
        return max(1, abs(montgomery.multiplier(factor, self.q, self.bits)))

    def table_word(self, select: Selector, term: Term) -> int:
        words = montgomery.multiplier(term.factor, self.q, self.bits)
        return select.constant(words, f"{{}} * 2^{self.bits} mod+- q", term.factor)

    def result(self, ranges: Sequence[Interval], factor: int | None = None) -> Interval:
        reach = sum(r.magnitude for r in ranges) * self.largest_multiplier(factor)
        return montgomery.output_range(Interval.within(reach), self.q, self.bits)


class Narrow(Montgomery):
    """R = 2^16: the products and m*q fit one word together."""

    bits = 16

    @property
    def inverse(self) -> int:
        """-1/q mod R."""
        return -word_inverse(self.q, 16) & 0xFFFF

    def limit(self, terms: int, factor: int | None = None) -> int:
        return max(0, INT32.high - (self.q << 15)) // (terms * self.largest_multiplier(factor))

    def product(self, select: Selector, terms: Sequence[Term]) -> int:
        total = None
        for term in terms:
            only = fixed(term.factor)
            if total is None and only is not None and montgomery.multiplier(only, self.q, 16) == 1:
                total = term.register
            else:
                total = select.multiply(term.register, self.table_word(select, term), total)
        assert total is not None
        return select.shift("asr", self.divisible(select, total), 16)

    def divisible(self, select: Selector, total: int) -> int:
        """total + m*q. Here m is formed in the top half of a word, so that one shift extends its sign."""
        raised = select.multiply(total, select.constant(self.inverse << 16, "(-1 / q mod 2^16) << 16"))
        return select.multiply(select.shift("asr", raised, 16), self.modulus(select), total)


class Wide(Montgomery):
    """R = 2^32, one term at a time: the low words of x and m*q are equal, so only high words are formed."""

    bits = 32

    def limit(self, terms: int, factor: int | None = None) -> int:
        return ANY_WORD if terms * self.q <= INT32.high else 0

    def result(self, ranges: Sequence[Interval], factor: int | None = None) -> Interval:
        parts = [Montgomery.result(self, [r], factor) for r in ranges]
        return Interval(sum(part.low for part in parts), sum(part.high for part in parts))

    def product(self, select: Selector, terms: Sequence[Term]) -> int:
        total = None
        for term in terms:
            twisted = montgomery.multiplier(term.factor, self.q, 32) * word_inverse(self.q, 32)
            word = select.constant(twisted, "({} * 2^32 mod+- q) / q mod 2^32", term.factor)
            excess = select.high(select.multiply(term.register, word), self.modulus(select))
            total = select.add(select.high(term.register, self.table_word(select, term), total), excess, -1)
        assert total is not None
        return total

    def reduced_product(self, select: Selector, left: int, right: int) -> int:
        """The product of two variables, over 2^32."""
        inverse = select.constant(word_inverse(self.q, 32), "1 / q mod 2^32")
        multiple = select.multiply(select.multiply(left, right), inverse)
        return select.add(select.high(left, right), select.high(multiple, self.modulus(select)), -1)
