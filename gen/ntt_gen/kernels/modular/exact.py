"""Products with no reduction, for operands so small that none is needed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ntt_gen.algebra.network import Factors, uniform
from ntt_gen.arith.residues import centred
from ntt_gen.backend.selector import Selector
from ntt_gen.kernels.modular.multiplier import Accumulating, Term, fixed
from ntt_gen.spec.interval import INT32, Interval


def exact_range(ranges: Sequence[Interval], factors: Sequence[Factors], modulus: int) -> Interval:
    """Over all groups. Each group's own factors are summed, which is far less than the largest of each."""
    low = high = uniform(0)
    for operand, factor in zip(ranges, factors, strict=True):
        signed = centred(factor, modulus)
        ends = signed * operand.low, signed * operand.high
        low, high = low + np.minimum(*ends), high + np.maximum(*ends)
    return Interval(int(low.min()), int(high.max()))


class _SignedTerm(NamedTuple):
    register: int
    factor: Factors
    sign: int


class Exact(Accumulating):
    """It is linear, so it serves a word of two coefficients as it serves one."""

    name = "unreduced"

    def largest_factor(self, factor: int | None) -> int:
        return self.q // 2 if factor is None else abs(centred(factor, self.q))

    def limit(self, terms: int, factor: int | None = None) -> int:
        return INT32.high // (terms * self.largest_factor(factor))

    def result(self, ranges: Sequence[Interval], factor: int | None = None) -> Interval:
        return Interval.within(self.largest_factor(factor) * sum(r.magnitude for r in ranges))

    def _signed(self, terms: Sequence[Term]) -> list[_SignedTerm]:
        """A fixed factor and its negative share one constant. Those to add come first."""
        signed = []
        for term in terms:
            factor = centred(term.factor, self.q)
            only = fixed(factor)
            sign = -1 if only is not None and only < 0 else 1
            signed.append(_SignedTerm(term.register, factor * sign, sign))
        return sorted(signed, key=lambda term: -term.sign)

    def added(self, select: Selector, total: int | None, terms: Sequence[Term], sign: int = 1) -> int:
        for term in self._signed(terms):
            constant = select.constant(term.factor, "{}", term.factor)
            total = select.multiply(term.register, constant, total, sign * term.sign)
        assert total is not None
        return total

    def butterfly(self, select: Selector, base: int, terms: Sequence[Term]) -> tuple[int, int]:
        # With nothing to subtract it from, the product is formed with the sign that needs no negation.
        sign = self._signed(terms)[0].sign

        def added(total: int | None) -> int:
            return self.added(select, total, terms, sign if total is None else 1)

        return select.sum_and_difference(base, added, sign)
