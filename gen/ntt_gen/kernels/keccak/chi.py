"""Chi on a row of five words, for cores that have no and-not.

Chi is out[x] = in[x] ^ (~in[x+1] & in[x+2]). Two facts remove most of its NOTs:

- If just one of the product's operands is kept complemented, AND gives the product, or OR its complement.
- out[x+1] can stand in for in[x+1], since the two differ only where in[x+2] is 0.
"""

from functools import cache
from itertools import product
from typing import NamedTuple

Row = tuple[bool, ...]  # which of five words are kept complemented


class ChiTerm(NamedTuple):
    """How to make out[x]. A `negate_` field says that the operand passes through a NOT first."""

    negate_own: bool  # in[x]
    negate_next: bool  # in[x+1]
    negate_far: bool  # in[x+2]
    reuse: bool  # out[x+1] stands in for in[x+1]
    use_or: bool
    negate_product: bool

    @property
    def negates(self) -> tuple[bool, bool, bool]:
        return self.negate_own, self.negate_next, self.negate_far


def not_count(terms: tuple[ChiTerm, ...]) -> int:
    negated = {(x + k) % 5 for x, term in enumerate(terms) for k in range(3) if term.negates[k]}
    return len(negated) + sum(term.negate_product for term in terms)


@cache
def recipe(given: Row, wanted: Row) -> tuple[ChiTerm, ...]:
    """The terms with the fewest NOTs, and among those with the fewest reuses."""
    found = []
    for negated in product((False, True), repeat=5):
        terms = [_term(x, given, wanted, negated) for x in range(5)]
        whole = tuple(term for term in terms if term)
        # Five reuses would each wait for the next.
        if len(whole) == 5 and not all(term.reuse for term in whole):
            found.append(whole)
    return min(found, key=lambda terms: (not_count(terms), sum(term.reuse for term in terms)))


def _term(x: int, given: Row, wanted: Row, negated: Row) -> ChiTerm | None:
    """The cheapest way to out[x], if there is one, when the `negated` inputs are there in both forms."""
    following, far = (x + 1) % 5, (x + 2) % 5
    found = []
    for flip_own, flip_next, flip_far in product(*({False, negated[k]} for k in (x, following, far))):
        # The product comes out complemented exactly when in[x+2] goes in complemented.
        use_or = given[far] ^ flip_far
        comes_complemented = given[x] ^ flip_own ^ use_or
        negate_product = comes_complemented != wanted[x]
        if given[following] ^ flip_next != use_or:
            found.append(ChiTerm(flip_own, flip_next, flip_far, False, use_or, negate_product))
        elif wanted[following] != use_or and not flip_next:
            found.append(ChiTerm(flip_own, False, flip_far, True, use_or, negate_product))
    return min(found, key=lambda term: (term.negate_product, term.reuse, term), default=None)
