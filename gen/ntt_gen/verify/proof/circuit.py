"""What the named atoms of a proof come to mod one prime: a circuit of sums and products."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property

from ntt_gen.verify.proof.evaluation import Evaluator
from ntt_gen.verify.proof.forms import Atom, AtomKind, LinearForm, Terms, serial

_MOST_STRAYS = 200  # that an atom carries along in the hope that they cancel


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

    Each atom is a function of the inputs plus a combination of strays. `sums` and `products` give the
    function, and so tell the whole truth about an atom that is not in `strays`.
    """

    def __init__(self, outputs: Sequence[Atom], prime: int) -> None:
        self.prime = prime
        self.inputs: list[Atom] = []
        self.sums: dict[Atom, LinearForm] = {}  # each with residues for coefficients, and no shift
        self.products: list[Atom] = []
        self.strays: dict[Atom, Terms] = {}  # the combination of strays in each atom that has any
        self.atoms = self._reach(outputs)  # oldest first
        for atom in self.atoms:
            self._classify(atom)

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.prime, self.atoms, self.sums, self.products)

    def culprit(self, atom: Atom) -> Atom:
        """The stray that first spoils an atom."""
        while True:
            first = min(self.strays[atom], key=serial)
            if first.kind in (AtomKind.REMAINDER, AtomKind.UNKNOWN) or first.modulus % self.prime:
                return first
            older = first.factors or [a for a, c in first.form.terms.items() if c % self.prime]
            spoilt = [a for a in older if a in self.strays]
            if not spoilt:
                return first
            atom = min(spoilt, key=lambda a: min(map(serial, self.strays[a])))

    def _reach(self, outputs: Sequence[Atom]) -> list[Atom]:
        """Finds the atoms that the outputs depend on mod the prime, and fills in `sums` on the way."""
        prime, named = self.prime, AtomKind.NAMED
        inverse_of_power = cache(lambda shift: pow(2, -shift, prime))
        seen, waiting = set(outputs), list(outputs)
        while waiting:
            atom = waiting.pop()
            operands: Iterable[Atom] = atom.factors
            # An even modulus, which only `reduce` may have, gives a fraction no meaning.
            if atom.kind is named and atom.modulus % prime == 0 and (prime % 2 or not atom.form.shift):
                form, unit = atom.form, inverse_of_power(atom.form.shift)
                operands = weights = {}
                for older, coefficient in form.terms.items():
                    if weight := coefficient * unit % prime:
                        weights[older] = weight
                self.sums[atom] = LinearForm(weights, form.constant * unit % prime)
            for older in operands:
                if older not in seen:
                    seen.add(older)
                    waiting.append(older)
        return sorted(seen, key=serial)

    def _classify(self, atom: Atom) -> None:
        strays, total = self.strays, self.sums.get(atom)
        if total is not None:
            if strays and not strays.keys().isdisjoint(total.terms):
                self._inherit_strays(atom, total.terms)
        elif atom.factors and strays.keys().isdisjoint(atom.factors):
            self.products.append(atom)
        elif atom.kind is AtomKind.INPUT:
            self.inputs.append(atom)
        else:
            strays[atom] = {atom: 1}

    def _inherit_strays(self, atom: Atom, terms: Terms) -> None:
        carried: Terms = {}
        for older, coefficient in terms.items():
            for stray, weight in self.strays.get(older, {}).items():
                carried[stray] = (carried.get(stray, 0) + coefficient * weight) % self.prime
        carried = {stray: weight for stray, weight in carried.items() if weight}
        if len(carried) > _MOST_STRAYS:  # it becomes a stray itself
            del self.sums[atom]
            carried = {atom: 1}
        if carried:
            self.strays[atom] = carried
