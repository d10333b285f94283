"""A circuit's atoms as polynomials in its inputs, mod its prime. It suits small ones, as of base products."""

from collections.abc import Iterable, Mapping

from ntt_gen.verify.proof.circuit import Circuit
from ntt_gen.verify.proof.forms import Atom

Monomial = tuple[int, ...]  # the serials of its input atoms, in order
Polynomial = dict[Monomial, int]

_MOST_MONOMIALS = 4096


class TooLarge(Exception):
    """A polynomial has far more terms than any base product."""


def expanded(circuit: Circuit, given: Mapping[Atom, Polynomial]) -> dict[Atom, Polynomial]:
    """The polynomial of every atom. `given` holds those inputs that stand for something else."""
    found = {atom: given.get(atom, {(atom.serial,): 1}) for atom in circuit.inputs}
    products = set(circuit.products)
    for atom in circuit.atoms:
        if atom in products:
            left, right = atom.factors
            found[atom] = _product(found[left], found[right], circuit.prime)
        elif atom in circuit.sums:
            total = circuit.sums[atom]
            terms = [
                (m, weight * c) for older, weight in total.terms.items() for m, c in found[older].items()
            ]
            found[atom] = collected([((), total.constant), *terms], circuit.prime)
        elif atom not in found:
            found[atom] = {}  # a stray, which the circuit accounts for apart
    return found


def collected(terms: Iterable[tuple[Monomial, int]], prime: int) -> Polynomial:
    total: Polynomial = {}
    for monomial, coefficient in terms:
        total[monomial] = total.get(monomial, 0) + coefficient
    return {monomial: residue for monomial, coefficient in total.items() if (residue := coefficient % prime)}


def _product(left: Polynomial, right: Polynomial, prime: int) -> Polynomial:
    if len(left) * len(right) > _MOST_MONOMIALS:
        raise TooLarge
    return collected(
        [(tuple(sorted(m + n)), c * d) for m, c in left.items() for n, d in right.items()], prime
    )
