"""Each coefficient's proved range after each layer of a transform, read from the machine code.

The code does not say which register holds which coefficient. So each value is matched, by its residues on
a few random inputs, with the coefficient of the plain layer-by-layer transform that it is a multiple of.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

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
from ntt_gen.verify.proof.forms import Atom, Role
from ntt_gen.verify.proof.memory import Cell
from ntt_gen.verify.proof.words import Word

_SAMPLES = 16
_LANE = 1 << 16
_EXCESSES = (0, 0x8000)  # that a register of two lanes may hold


@dataclass
class Bound:
    reach: Interval  # as the layer leaves it
    reduced: Interval | None = None  # after a reduction that serves no other purpose
    stored: Interval | None = None  # as it goes to memory, which may be after a multiplication


@dataclass
class Layers:
    modulus: int
    # The input, then each layer in the order that they run. None is a value that the code never forms.
    rows: list[list[Bound | None]]


def layer_bounds(image: Image, target: Target, symbol: str, contract: Contract) -> list[Layers]:
    """One for each prime."""
    execution = Execution(image, target, contract, word_aligned(contract), None)
    seen = [(atom, False) for atom in execution.inputs[0]]

    def note(value: Any, stored: bool = False) -> None:
        if isinstance(value, Word):
            seen.extend((Atom(Role.NAMED, w.low, w.high, None, w.form), stored) for w in _coefficients(value))

    def note_store(cell: Cell) -> None:
        note(cell.value, stored=True)

    execution.replay.on_result, execution.replay.on_store = note, note_store
    execution.replay.call(symbol)
    return [_matched(execution, part, seen) for part in range(len(contract.domains))]


def _coefficients(word: Word) -> Iterator[Word]:
    """What the register might hold: one coefficient, or two lanes."""
    terms, shift = word.form.terms, word.form.shift
    if shift or word.high - word.low >= 1 << 33:
        return
    if not any(c % _LANE == 0 for c in terms.values()):
        if word.high - word.low < 1 << 32:
            yield word
        return
    # Wrong readings do no harm: they match no coefficient.
    for pair in (word - excess for excess in _EXCESSES):
        for signed in (True, False):
            low = pair.bits(0, 16, signed)
            for lane in (low, pair.bits(16, 16, signed), (pair - low).bits(16, 16, signed)):
                if not any(atom.width for atom in lane.form.terms):
                    yield lane


def _matched(execution: Execution, part: int, seen: list[tuple[Atom, bool]]) -> Layers:
    contract = execution.contract
    domain, n = contract.domains[part], contract.ring.degree
    q, plain = domain.ring.modulus, np.random.default_rng(0).integers(0, domain.ring.modulus, (_SAMPLES, n))
    stages = [plain, *(oracle.remainders(_first(domain, k + 1), plain) for k in range(len(domain.radices)))]
    inputs = execution.inputs[0]
    if contract.operation is Operation.INTT:
        stages, inputs = stages[::-1], inputs[part * n : (part + 1) * n]
    places = {
        direction: (layer, index)
        for layer, stage in enumerate(stages)
        for index, (direction, _) in enumerate(_directions(stage.T, q))
    }
    atoms = [atom for atom, _ in seen]
    circuit = Circuit(atoms, q)
    directions = _directions(circuit.evaluator.function(inputs, atoms)(stages[0].T), q)
    rows: list[list[Bound | None]] = [[None] * n for _ in stages]
    scales: dict[tuple[int, int], int] = {}
    for (atom, stored), (direction, scale) in zip(seen, directions, strict=True):
        if atom in circuit.strays or direction not in places:
            continue
        layer, index = places[direction]
        reach, bound = Interval(atom.low, atom.high), rows[layer][index]
        if bound is None:
            bound = rows[layer][index] = Bound(reach)
        if (
            scales.setdefault((layer, index), scale) in (scale, q - scale)
            and reach.width < (bound.reduced or bound.reach).width
        ):
            if len(atom.form.terms) == 1:
                bound.reduced = reach
            else:
                bound.reach = reach  # the first was a Barrett butterfly that had yet to subtract
        if stored:
            bound.stored = reach
    return Layers(q, rows)


def _first(domain: Domain, layers: int) -> Domain:
    root = pow(domain.root, math.prod(domain.radices[layers:]), domain.ring.modulus)
    return Domain(domain.ring, domain.radices[:layers], root)


def _directions(vectors: Rows, q: int) -> Iterator[tuple[bytes, int]]:
    """Each row as a multiple of one whose first residue other than 0 is 1."""
    for row in vectors:
        scale = next(filter(None, row.tolist()), 1)
        yield (row * pow(scale, -1, q) % q).tobytes(), scale
