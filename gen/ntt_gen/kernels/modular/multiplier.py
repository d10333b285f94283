"""What every way of multiplying by a constant offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from ntt_gen.algebra.network import Factors
from ntt_gen.backend.selector import Selector
from ntt_gen.spec.interval import Interval

ANY_WORD = 1 << 31  # the limit of a multiplier that takes every signed word


class Term(NamedTuple):
    """A register, known to lie in a range, times a factor mod q for each iteration."""

    register: int
    range: Interval
    factor: Factors


def fixed(factor: Factors) -> int | None:
    """The factor, if it is the same in every iteration."""
    return int(factor[0, 0]) if factor.size == 1 else None


class Multiplier(ABC):
    """Computes a sum of terms, reduced. Where a method takes a `factor`, None stands for any factor."""

    name: str
    likes_unsigned = False  # it is cheaper on operands that are never negative
    is_variant = False  # it differs from another only in how it uses the pipeline

    def __init__(self, modulus: int) -> None:
        self.q = modulus

    @abstractmethod
    def limit(self, terms: int, factor: int | None = None) -> int:
        """The largest magnitude of an operand for which the result is right."""

    @abstractmethod
    def result(self, ranges: Sequence[Interval], factor: int | None = None) -> Interval: ...

    @abstractmethod
    def product(self, select: Selector, terms: Sequence[Term]) -> int: ...

    def butterfly(self, select: Selector, base: int, terms: Sequence[Term]) -> tuple[int, int]:
        """base + product and base - product."""
        offset = self.product(select, terms)
        return select.add(base, offset), select.add(base, offset, -1)

    def modulus(self, select: Selector) -> int:
        return select.constant(self.q, "q")


class Accumulating(Multiplier):
    """One of its own steps can add the product to a total."""

    @abstractmethod
    def added(self, select: Selector, total: int | None, terms: Sequence[Term]) -> int: ...

    def product(self, select: Selector, terms: Sequence[Term]) -> int:
        return self.added(select, None, terms)

    def butterfly(self, select: Selector, base: int, terms: Sequence[Term]) -> tuple[int, int]:
        return select.sum_and_difference(base, lambda total: self.added(select, total, terms))
