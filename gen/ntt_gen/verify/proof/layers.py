"""Each coefficient's proved range after each layer of a transform, read from the machine code.

The code does not say which register holds which coefficient. So each value is matched, by its residues on
a few random inputs, with the coefficient of the plain layer-by-layer transform that it is a multiple of.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ntt_gen.machine.core import Target
from ntt_gen.spec.contract import Contract, Operation
from ntt_gen.spec.interval import Interval
from ntt_gen.spec.ring import Domain
from ntt_gen.verify import oracle
from ntt_gen.verify.image import Image
from ntt_gen.verify.oracle import Rows
from ntt_gen.verify.proof.circuit import Circuit
from ntt_gen.verify.proof.execution import Execution, word_aligned
from ntt_gen.verify.proof.forms import Atom, AtomKind
from ntt_gen.verify.proof.words import LANE_BITS, WORD_BITS, Word, has_two_lanes

_SAMPLES = 16  # random inputs
_LANE_OFFSETS = (0, 1 << LANE_BITS - 1)  # that code may keep added to a register of two lanes


@dataclass
class Bound:
    reach: Interval  # as the layer leaves it
    reduced: Interval | None = None  # after a reduction that serves no other purpose
    stored: Interval | None = None  # as it goes to memory, which may be after a multiplication


class _Sighting(NamedTuple):
    """A value that the code formed."""

    atom: Atom
    is_stored: bool


@dataclass
class Layers:
    modulus: int
    # The input, then each layer in the order that they run. None is a value that the code never forms.
    rows: list[list[Bound | None]]


def layer_bounds(image: Image, target: Target, symbol: str, contract: Contract) -> list[Layers]:
    """One for each prime."""
    execution = Execution(image, target, contract, word_aligned(contract), None)
    seen = [_Sighting(atom, False) for atom in execution.inputs[0]]

    def note(value: Any, is_stored: bool = False) -> None:
        for word in _coefficients(value) if isinstance(value, Word) else ():
            seen.append(_Sighting(Atom(AtomKind.NAMED, word.low, word.high, None, word.form), is_stored))

    execution.replay.on_result = note
    execution.replay.on_store = lambda cell: note(cell.value, is_stored=True)
    execution.replay.call(symbol)
    return [_matched(execution, part, seen) for part in range(len(contract.domains))]


def _coefficients(word: Word) -> Iterator[Word]:
    """What the register might hold: one coefficient, or two lanes."""
    width = word.high - word.low
    if word.form.shift or width >= 2 << WORD_BITS:
        return
    if not has_two_lanes(word.form.terms):
        if width < 1 << WORD_BITS:
            yield word
        return
    # Wrong readings do no harm: they match no coefficient.
    for pair in (word - offset for offset in _LANE_OFFSETS):
        for signed in (True, False):
            low = pair.bits(0, LANE_BITS, signed)
            high = pair.bits(LANE_BITS, LANE_BITS, signed)
            high_before_borrow = (pair - low).bits(LANE_BITS, LANE_BITS, signed)
            for lane in (low, high, high_before_borrow):
                if not any(atom.kind is AtomKind.REMAINDER for atom in lane.form.terms):
                    yield lane


def _matched(execution: Execution, part: int, seen: list[_Sighting]) -> Layers:
    contract = execution.contract
    domain, n = contract.domains[part], contract.ring.degree
    q = domain.ring.modulus
    plain = np.random.default_rng(0).integers(0, q, (_SAMPLES, n))
    stages = [
        plain,
        *(oracle.remainders(_first_layers(domain, k + 1), plain) for k in range(len(domain.radices))),
    ]
    inputs = execution.inputs[0]
    if contract.operation is Operation.INTT:
        stages, inputs = stages[::-1], inputs[part * n : (part + 1) * n]
    places = {
        direction: (layer, index)
        for layer, stage in enumerate(stages)
        for index, (direction, _) in enumerate(_directions(stage.T, q))
    }
    atoms = [sighting.atom for sighting in seen]
    circuit = Circuit(atoms, q)
    residues = circuit.evaluator.function(inputs, atoms)(stages[0].T)
    rows: list[list[Bound | None]] = [[None] * n for _ in stages]
    first_scales: dict[tuple[int, int], int] = {}
    for sighting, (direction, scale) in zip(seen, _directions(residues, q), strict=True):
        if sighting.atom not in circuit.strays and direction in places:
            layer, index = places[direction]
            is_same_value = first_scales.setdefault((layer, index), scale) in (scale, q - scale)
            rows[layer][index] = _updated(rows[layer][index], sighting, is_same_value)
    return Layers(q, rows)


def _updated(bound: Bound | None, sighting: _Sighting, is_same_value: bool) -> Bound:
    """`is_same_value` is false once the coefficient has been multiplied by anything but ±1."""
    reach = Interval(sighting.atom.low, sighting.atom.high)
    bound = bound or Bound(reach)
    if is_same_value and reach.width < (bound.reduced or bound.reach).width:
        if len(sighting.atom.form.terms) == 1:
            bound.reduced = reach
        else:
            bound.reach = reach  # the first was a Barrett butterfly that had yet to subtract
    if sighting.is_stored:
        bound.stored = reach
    return bound


def _first_layers(domain: Domain, layers: int) -> Domain:
    root = pow(domain.root, math.prod(domain.radices[layers:]), domain.ring.modulus)
    return Domain(domain.ring, domain.radices[:layers], root)


def _directions(vectors: Rows, q: int) -> Iterator[tuple[bytes, int]]:
    """Each row as a multiple of one whose first residue other than 0 is 1."""
    for row in vectors:
        scale = next(filter(None, row.tolist()), 1)
        yield (row * pow(scale, -1, q) % q).tobytes(), scale
