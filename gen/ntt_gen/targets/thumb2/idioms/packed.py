"""Plantard multiplication of two 16-bit lanes at once, with the DSP extension."""

from collections.abc import Sequence

from ntt_gen.arith import plantard
from ntt_gen.backend.selector import Selector
from ntt_gen.backend.selector.lanes import TO_TOP, Lane
from ntt_gen.kernels.modular.multiplier import Accumulating, Term
from ntt_gen.kernels.modular.plantard import Plantard, addend_comment, rounding, table_word
from ntt_gen.spec.interval import Interval
from ntt_gen.targets.thumb2.selector.dsp import word_by_lane


class Packed(Plantard):
    """Each term's p is shifted before the terms are added, so the rounding must allow for each shift."""

    rounding: int

    def __init__(self, modulus: int) -> None:
        super().__init__(modulus)
        # One constant serves the whole pass: the one that suits radix 4, if the modulus leaves room for it.
        self.planned_terms = 2 if modulus < 1 << 14 else 1

    def limit(self, terms: int, factor: int | None = None) -> int:
        products = plantard.exact_products(self.q, self.rounding, terms)
        return max(0, plantard.symmetric_limit(products)) // (terms * self.largest_multiplier(factor))

    def top(self, select: Selector, terms: Sequence[Term], lane: int, total: int | None) -> Lane:
        """The top half of one lane's p, plus `total`."""
        for term in terms:
            word = table_word(select, term.factor, self.q)
            total = word_by_lane(select.block, word, Lane(term.register, lane), total)
        assert total is not None
        return Lane(total)


class LanePlantard(Packed):
    """The papers' form, whose result is two lanes again."""

    def __init__(self, modulus: int, alpha: int | None) -> None:
        super().__init__(modulus)
        if alpha is None:
            self.rounding = plantard.best_rounding(modulus, self.planned_terms)
        else:
            self.rounding = modulus << alpha

    def result(self, ranges: Sequence[Interval], factor: int | None = None) -> Interval:
        return plantard.output_range(self.q, self.rounding)

    def one_lane(self, select: Selector, terms: Sequence[Term], lane: int) -> Lane:
        top, q = self.top(select, terms, lane, None), Lane(self.modulus(select))
        addend = select.constant(self.rounding, rounding(select, "c", "((p >> 16) * q + c) >> 16"))
        return Lane(select.lanes.multiply(top, q, addend), 1)

    def product(self, select: Selector, terms: Sequence[Term]) -> int:
        return select.lanes.pack(self.one_lane(select, terms, 0), self.one_lane(select, terms, 1))

    def butterfly(self, select: Selector, base: int, terms: Sequence[Term]) -> tuple[int, int]:
        offset = self.product(select, terms)
        return select.lanes.add(base, offset), select.lanes.add(base, offset, -1)


class CarriedPlantard(Packed, Accumulating):
    """The result is the integer low + 2^16 * high, so a multiply-accumulate adds a total for free."""

    def __init__(self, modulus: int, alpha: int | None) -> None:
        super().__init__(modulus)
        self.addend = plantard.best_addend(modulus, self.planned_terms) if alpha is None else 1 << alpha
        self.rounding = self.addend * modulus

    def result(self, ranges: Sequence[Interval], factor: int | None = None) -> Interval:
        return plantard.output_range(self.q, 0)

    def added(self, select: Selector, total: int | None, terms: Sequence[Term]) -> int:
        addend, q = select.constant(self.addend, addend_comment(select)), self.modulus(select)
        low, high = (self.top(select, terms, lane, addend) for lane in (0, 1))
        total = word_by_lane(select.block, q, low, total)
        return select.add(total, word_by_lane(select.block, q, high, None), 1, TO_TOP)
