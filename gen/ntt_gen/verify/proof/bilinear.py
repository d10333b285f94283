"""Shows that a circuit's outputs depend on two polynomials only through their product.

Trying every pair of basis vectors would take N^2 evaluations. Three smaller checks do instead:

1. `bilinear_factors`: the outputs are affine in products, each of something linear in a and something linear
   in b.
2. `_binomials`: both sides of each product see their polynomial only mod some X^d - c.
3. `_reads_products_alone`: whatever is gathered from the products of one c is thus a bilinear form in d + d
   coefficients, and d^2 evaluations show that it is a function of a * b mod X^d - c.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ntt_gen.spec.ring import Ring
from ntt_gen.verify import oracle
from ntt_gen.verify.oracle import Rows
from ntt_gen.verify.proof.circuit import Circuit
from ntt_gen.verify.proof.evaluation import nonzero_rows, reduced, units
from ntt_gen.verify.proof.forms import Atom, Terms

Pair = tuple[Sequence[Atom], Sequence[Atom]]  # the coefficients of two polynomials
Sides = dict[Atom, tuple[Atom, Atom]]  # for each product, its side from a and its side from b

_LONGEST_PERIOD = 32
_MIXED = -1  # in place of a c: the atom draws on several


class _Binomials(NamedTuple):
    """The X^d - c that each product works in."""

    degree: int
    constants: dict[Atom, int]


def bilinear_factors(circuit: Circuit, pairs: Sequence[Pair], outputs: list[Atom]) -> list[Sides] | None:
    """Each pair's products, if the outputs are affine in products of something linear in each of a pair."""
    # What each atom is affine in, as a set of bits: one for each polynomial, and the top one for products.
    polynomials = [polynomial for pair in pairs for polynomial in pair]
    sources = {atom: 1 << k for k, polynomial in enumerate(polynomials) for atom in polynomial}
    of_products = 1 << len(polynomials)
    if not all(atom in sources for atom in circuit.inputs):
        return None
    found = {(1 << 2 * k, 2 << 2 * k): Sides() for k in range(len(pairs))}
    products = set(circuit.products)
    for atom in circuit.atoms:
        if atom in products:
            left, right = sorted(atom.factors, key=sources.__getitem__)
            if (sources[left], sources[right]) not in found:
                return None
            found[sources[left], sources[right]][atom] = left, right
            sources[atom] = of_products
        elif atom in circuit.sums:
            union = 0
            for older in circuit.sums[atom].terms:
                union |= sources[older]
            sources[atom] = union
        else:
            sources.setdefault(atom, 0)
    if not all(found.values()) or any(sources[atom] & ~of_products for atom in outputs):
        return None
    factors = [factor for atom in circuit.products for factor in atom.factors]
    constant_terms = circuit.evaluator.function([], factors)(np.zeros((0, 1), np.int64))
    return None if constant_terms.any() else [*found.values()]


class Dependence(NamedTuple):
    """The outputs are affine in the first `terms` coefficients of a * b: N in the ring, 2N - 1 outside it."""

    terms: int
    period: int  # d


def dependence(
    ring: Ring, circuit: Circuit, pair: Pair, factors: Sides, outputs: list[Atom]
) -> Dependence | None:
    """How the outputs depend on the pair's product, if they depend on nothing else of the pair."""
    binomials = _binomials(circuit, pair, factors)
    if not binomials or not _reads_products_alone(circuit, pair, binomials, outputs):
        return None
    terms = ring.degree if _divide_ring(binomials, ring) else 2 * ring.degree - 1
    return Dependence(terms, binomials.degree)


def _binomials(circuit: Circuit, pair: Pair, factors: Sides) -> _Binomials | None:
    """The least d, and a c for each product, such that its sides weigh X^(k+d) c times as much as X^k."""
    n, prime = len(pair[0]), circuit.prime
    sides = [*dict.fromkeys(side for both in factors.values() for side in both)]
    evaluate = circuit.evaluator.function([*pair[0], *pair[1]], sides)

    def weights(positions: range) -> Rows:
        # A side reads one polynomial only, so one evaluation serves both.
        return evaluate(np.tile(units(n, positions), (2, 1)))

    # The first few weights suggest d and each c.
    head, rows = weights(range(min(n, 2 * _LONGEST_PERIOD))), np.arange(len(sides))
    pivots = (head != 0).argmax(axis=1)
    inverses = _powers(head[rows, pivots], prime - 2, prime)
    for d in range(pivots.max() + 1, min(_LONGEST_PERIOD, n // 2) + 1):
        ratios = head[rows, pivots + d] * inverses % prime
        if _is_geometric(head, d, ratios, prime):
            ratio = dict(zip(sides, ratios.tolist(), strict=True))
            if all(ratio[left] == ratio[right] for left, right in factors.values()):
                break
    else:
        return None
    # All the weights must then bear it out.
    for positions in circuit.evaluator.strided(n, d):
        found, (turns, first) = weights(positions), divmod(positions.start, d)
        starts_right = np.array_equal(found[:, 0], head[:, first] * _powers(ratios, turns, prime) % prime)
        if not starts_right or not _is_geometric(
            found, 1, _powers(ratios, positions.step // d, prime), prime
        ):
            return None
    return _Binomials(d, {product: ratio[left] for product, (left, _) in factors.items()})


def _is_geometric(values: Rows, gap: int, ratios: Rows, prime: int) -> bool:
    """Whether each entry is its row's ratio times the one that is `gap` before it."""
    rows = nonzero_rows(values)
    return np.array_equal(reduced(values[rows, :-gap] * ratios[rows, None], prime), values[rows, gap:])


def _powers(bases: Rows, exponent: int, prime: int) -> Rows:
    result = np.ones_like(bases)
    for digit in f"{exponent:b}":
        result = reduced(result * result, prime)
        if digit == "1":
            result = reduced(result * bases, prime)
    return result


def _reads_products_alone(circuit: Circuit, pair: Pair, binomials: _Binomials, outputs: list[Atom]) -> bool:
    """Whether each gathered sum gives for X^i * X^j what it gives for 1 * X^(i+j), where X^d is c."""
    n, d, prime = len(pair[0]), binomials.degree, circuit.prime
    gathered = _gathered(circuit, binomials.constants, outputs)
    if not gathered:
        return False
    constants, sums = zip(*gathered, strict=True)
    evaluate = circuit.evaluator.function([*pair[0], *pair[1]], [atom for terms in sums for atom in terms])
    weights = np.array([weight for terms in sums for weight in terms.values()])[:, None]
    starts = np.cumsum([0, *map(len, sums[:-1])])

    def times_each_power(i: int) -> Rows:
        """A row for each sum, less its constant term, and a column for each j."""
        values = evaluate(np.vstack([units(n, [i] * d + [n]), units(n, [*range(d), n])]))
        return np.add.reduceat(reduced((values[:, :-1] - values[:, -1:]) * weights, prime), starts) % prime

    low = times_each_power(0)
    by_exponent = np.hstack([low, low * np.array(constants)[:, None] % prime])
    return all(np.array_equal(times_each_power(i), by_exponent[:, i : i + d]) for i in range(1, d))


def _gathered(circuit: Circuit, constants: dict[Atom, int], outputs: list[Atom]) -> list[tuple[int, Terms]]:
    """Every sum of one c's atoms that meets another c or is an output, with that c."""
    drawn, gathered = dict(constants), []  # the c that each atom draws on
    for atom in circuit.atoms:
        if atom not in circuit.sums or drawn.keys().isdisjoint(circuit.sums[atom].terms):
            continue
        parts: dict[int, Terms] = defaultdict(dict)
        for older, weight in circuit.sums[atom].terms.items():
            if older in drawn:
                parts[drawn[older]][older] = weight
        if len(parts) == 1:
            (drawn[atom],) = parts
        else:
            drawn[atom] = _MIXED
            gathered += [(c, terms) for c, terms in parts.items() if c != _MIXED]
    return gathered + [(drawn[atom], {atom: 1}) for atom in outputs if drawn.get(atom, _MIXED) != _MIXED]


def _divide_ring(binomials: _Binomials, ring: Ring) -> bool:
    """Whether each X^d - c divides the ring's polynomial."""
    d, prime = binomials.degree, ring.modulus
    polynomial = {ring.degree: -1, **oracle.lower_terms(ring)}
    if any(exponent % d for exponent in polynomial):
        return False
    return all(
        sum(weight * pow(c, exponent // d, prime) for exponent, weight in polynomial.items()) % prime == 0
        for c in set(binomials.constants.values())
    )
