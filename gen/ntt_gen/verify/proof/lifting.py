"""Products in rings with no transform, which code finds over the integers from their residues mod primes.

The primes and the integer are guessed from the atoms, and the guess is then proved: an integer that is
congruent to the true coefficient mod each prime, and nearer to it than their product, is that coefficient.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ntt_gen.spec.contract import Contract
from ntt_gen.spec.primes import is_prime
from ntt_gen.verify import oracle
from ntt_gen.verify.proof.evaluation import units
from ntt_gen.verify.proof.forms import Atom, Form, Role, serial

_LARGEST_PRIME = 1 << 31
_ROWS = 256


class Lift(NamedTuple):
    primes: list[int]
    integers: list[Atom]  # each congruent to its result mod the ring's modulus


def lift(contract: Contract, results: Sequence[Atom]) -> Lift | None:
    """None if the results are not sums of digits, in Garner's mixed radix, that can hold the product."""
    q = contract.ring.modulus
    sums = [_unreduced(result, q) for result in results]
    digits = sorted({atom for total in sums for atom in total.terms}, key=serial)
    if not all(atom.modulus for atom in digits):
        return None
    moduli = {atom.modulus for atom in digits}
    prime_of = {m: next((p for p in sorted(moduli) if m % p == 0), m) for m in moduli}
    primes = [*dict.fromkeys(prime_of[atom.modulus] for atom in digits)]
    whole = math.prod(primes)
    if not primes or math.gcd(whole, q) > 1 or not all(p < _LARGEST_PRIME and is_prime(p) for p in primes):
        return None
    weights = {p: math.prod(primes[:k]) for k, p in enumerate(primes)}
    integers = []
    for result, total in zip(results, sums, strict=True):
        terms, constant = total.terms, total.constant
        weighted = {}
        for atom, coefficient in terms.items():
            weight = weights[prime_of[atom.modulus]]
            weighted[atom] = weight * _centred(coefficient * pow(weight, -1, q), q)
        # A bias is a multiple of the primes; of those that fit mod q, take the one that centres the range.
        middle = sum(Form(weighted).bounds()) // 2
        bias = _centred(constant * pow(whole, -1, q) * whole + middle, q * whole) - middle
        integers.append(Atom(Role.NAMED, *Form(weighted, bias).bounds(), result.site, Form(weighted, bias)))
    return Lift(primes, integers)


def true_bounds(contract: Contract) -> list[int]:
    """On the magnitude of each coefficient of a result, over the integers."""
    n = contract.ring.degree
    _, a, b = (array.accepts.magnitude if array.accepts else 0 for array in contract.arrays)
    integers = replace(contract.ring, modulus=_LARGEST_PRIME)
    total = np.zeros(n, np.int64)
    for start in range(0, 2 * n - 1, _ROWS):
        powers = np.arange(start, min(2 * n - 1, start + _ROWS))
        remainders = oracle.ring_remainders(integers, units(2 * n, powers).T)
        total += (n - abs(powers - n + 1)) @ np.minimum(remainders, _LARGEST_PRIME - remainders)
    return [count * a * b * contract.rank * abs(contract.scale) for count in total.tolist()]


def _centred(value: int, modulus: int) -> int:
    return (value + (modulus - 1) // 2) % modulus - (modulus - 1) // 2


def _unreduced(result: Atom, q: int) -> Form:
    """The result mod q, in terms of atoms that have no meaning mod q."""
    pending, found, constant = {result: 1}, {}, 0
    while pending:
        atom = max(pending, key=serial)
        weight, terms, own_constant, shift = (
            pending.pop(atom),
            atom.form.terms,
            atom.form.constant,
            atom.form.shift,
        )
        modulus = {Role.NAMED: atom.modulus, Role.REMAINDER: 1 << atom.width}.get(atom.role, 1)
        if weight == 0:
            continue
        if modulus % q or (shift and q % 2 == 0):
            found[atom] = weight
            continue
        weight *= pow(2, -shift, q) if shift else 1
        constant += weight * own_constant
        for older, coefficient in terms.items():
            pending[older] = (pending.get(older, 0) + weight * coefficient) % q
    return Form(found, constant % q)
