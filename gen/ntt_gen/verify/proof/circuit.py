"""What the named atoms of a proof come to mod one prime: a circuit of sums and products."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

import numpy as np

from ntt_gen.verify.oracle import Rows
from ntt_gen.verify.proof.forms import Atom, Role, serial

Monomial = tuple[int, ...]  # the serials of its input atoms, in order
Polynomial = dict[Monomial, int]

_MOST_STRAYS = 200  # that an atom carries along in the hope that they cancel
_MOST_MONOMIALS = 4096
_BLOCK_BYTES = 80 << 20  # of residues at a time


class Sum(NamedTuple):
    terms: dict[Atom, int]
    constant: int


class TooLarge(Exception):
    """A polynomial has far more terms than any base product."""


def ancestors(atoms: Iterable[Atom]) -> list[Atom]:
    """The atoms and all that define them, oldest first."""
    seen, waiting = set(atoms), list(atoms)
    while waiting:
        atom = waiting.pop()
        for older in atom.factors or atom.form.terms:
            if older not in seen:
                seen.add(older)
                waiting.append(older)
    return sorted(seen, key=serial)


class Circuit:
    """A stray is an atom with no meaning mod the prime, such as the bits that a shift dropped.

    Each atom is a function of the inputs plus a combination of strays. `evaluate` and `polynomials` give the
    function, and so tell the whole truth about an atom whose `strays` are none.
    """

    def __init__(self, outputs: Sequence[Atom], prime: int) -> None:
        self.prime = prime
        self.sums: dict[Atom, Sum] = {}
        self.products: list[Atom] = []
        self.inputs: list[Atom] = []
        self.strays: dict[Atom, dict[Atom, int]] = {}
        self.atoms = self._reach(outputs)
        for atom in self.atoms:
            self._classify(atom)
        last_user = {older: atom for atom in self.atoms for older in atom.factors or self.operands(atom)}
        self._last_uses: dict[Atom, list[Atom]] = defaultdict(list)
        for older, atom in last_user.items():
            self._last_uses[atom].append(older)
        live = max(accumulate(1 - len(self._last_uses.get(atom, ())) for atom in self.atoms))
        self._width = np.int32 if prime < 1 << 15 else np.int64
        # Callers keep a few 64-bit rows for each input and output.
        case_bytes = live * self._width().itemsize + 24 * (len(self.inputs) + len(outputs))
        self.block_size = max(64, _BLOCK_BYTES // case_bytes)

    def operands(self, atom: Atom) -> dict[Atom, int]:
        """Of a sum; any other atom has none."""
        return self.sums[atom].terms if atom in self.sums else {}

    def _reach(self, outputs: Sequence[Atom]) -> list[Atom]:
        prime, half, seen, waiting = self.prime, self.prime // 2, set(outputs), list(outputs)
        while waiting:
            atom = waiting.pop()
            older: Iterable[Atom] = atom.factors
            if atom.role is Role.NAMED and atom.modulus % prime == 0:
                terms, constant, shift = atom.form.terms, atom.form.constant, atom.form.shift
                unit = pow(prime + 1 >> 1, shift, prime)
                older = {a: r for a, c in terms.items() if (r := (c * unit + half) % prime - half)}
                self.sums[atom] = Sum(older, constant * unit % prime)
            waiting += [a for a in older if a not in seen]
            seen.update(older)
        return sorted(seen, key=serial)

    def _classify(self, atom: Atom) -> None:
        strays = self.strays
        if atom.role is Role.INPUT:
            self.inputs.append(atom)
        elif atom in self.sums:
            carried: dict[Atom, int] = {}
            for older, coefficient in self.sums[atom].terms.items():
                for stray, weight in strays.get(older, {}).items():
                    carried[stray] = (carried.get(stray, 0) + coefficient * weight) % self.prime
            carried = {stray: weight for stray, weight in carried.items() if weight}
            if len(carried) > _MOST_STRAYS:
                del self.sums[atom]
                carried = {atom: 1}
            if carried:
                strays[atom] = carried
        elif atom.factors and not any(factor in strays for factor in atom.factors):
            self.products.append(atom)
        else:
            strays[atom] = {atom: 1}

    def culprit(self, atom: Atom) -> Atom:
        """The stray that first spoils an atom."""
        while True:
            first = min(self.strays[atom], key=serial)
            if first.role in (Role.REMAINDER, Role.UNKNOWN) or first.modulus % self.prime:
                return first
            older = first.factors or [a for a, c in first.form.terms.items() if c % self.prime]
            atom = min((a for a in older if a in self.strays), key=lambda a: min(map(serial, self.strays[a])))

    def blocks(self, count: int) -> Iterator[Rows]:
        """The numbers below `count`, as many at a time as `evaluate` should be given."""
        step = self.block_size
        return (np.arange(start, min(count, start + step)) for start in range(0, count, step))

    def evaluate(self, inputs: Sequence[Atom], cases: Rows, wanted: Sequence[Atom]) -> Rows:
        """Residues of `wanted`, a row each. `cases` has a row for each of `inputs`; other inputs are 0."""
        prime, kept, last = self.prime, set(wanted), max(wanted, key=serial)
        width = self._width
        batch = (
            np.iinfo(width).max // (prime * (prime // 2)) - 1
        )  # so many terms and a residue cannot overflow
        # A row that is the same in every case stays one integer.
        values: dict[Atom, Any] = {
            atom: int(row[0]) % prime if alike else (row % prime).astype(width)
            for atom, row, alike in zip(inputs, cases, (cases == cases[:, :1]).all(axis=1), strict=True)
        }
        products = set(self.products)
        for atom in self.atoms:
            if atom in self.sums:
                terms, total = self.sums[atom]
                for count, (older, weight) in enumerate(terms.items(), 1):
                    row = values[older]
                    total = (
                        total + row if weight == 1 else total - row if weight == -1 else total + row * weight
                    )
                    if count % batch == 0:
                        total = total - total // prime * prime
            elif atom in products:
                total = values[atom.factors[0]] * values[atom.factors[1]]
            else:
                total = values.get(atom, 0)
            values[atom] = total - total // prime * prime  # NumPy divides faster than it takes remainders
            for spent in self._last_uses.get(atom, ()):
                if spent not in kept:
                    del values[spent]
            if atom is last:
                break
        found = np.empty((len(wanted), cases.shape[1]), np.int64)
        for row, atom in zip(found, wanted, strict=True):
            row[:] = values[atom]
        return found

    def polynomials(self, given: Mapping[Atom, Polynomial]) -> dict[Atom, Polynomial]:
        """Of every atom, in the inputs. `given` holds those inputs that stand for something else."""
        found = {atom: given.get(atom, {(atom.serial,): 1}) for atom in self.inputs}
        products = set(self.products)
        for atom in self.atoms:
            parts: list[tuple[Monomial, int]] = []
            if atom in products:
                left, right = (found[factor] for factor in atom.factors)
                if len(left) * len(right) > _MOST_MONOMIALS:
                    raise TooLarge
                parts = [(tuple(sorted(m + n)), c * d) for m, c in left.items() for n, d in right.items()]
            elif atom in self.sums:
                terms, constant = self.sums[atom]
                parts = [((), constant), *((m, c * d) for a, c in terms.items() for m, d in found[a].items())]
            if atom not in found:
                found[atom] = collected(parts, self.prime)
        return found


def collected(parts: Iterable[tuple[Monomial, int]], prime: int) -> Polynomial:
    total: Polynomial = {}
    for monomial, coefficient in parts:
        total[monomial] = total.get(monomial, 0) + coefficient
    return {monomial: r for monomial, coefficient in total.items() if (r := coefficient % prime)}


def units(length: int, positions: Rows) -> Rows:
    """A column for each position, with a 1 there; a position past the end gives the zero vector."""
    return np.asarray(np.arange(length)[:, None] == positions, np.int64)
