"""Small circuits: the evaluator against plain integers, and each step of the argument for products."""

import random

import numpy as np
import pytest

from ntt_gen.spec.contract import Array, Contract, Operation
from ntt_gen.spec.interval import INT16
from ntt_gen.spec.ring import Ring
from ntt_gen.verify.proof.circuit import Circuit
from ntt_gen.verify.proof.congruence import mismatch
from ntt_gen.verify.proof.forms import Atom, AtomKind, LinearForm

Q, N, D = 3329, 192, 3  # X^192 + 1 splits into 64 factors X^3 - c
CONSTANTS = [pow(289, 2 * k + 1, Q) for k in range(N // D)]


def unknowns(count):
    return [Atom(AtomKind.INPUT, 0, 1, None) for _ in range(count)]


def total(terms, constant=0, shift=0):
    return Atom(AtomKind.NAMED, 0, 0, None, LinearForm(terms, constant, shift))


def times(left, right):
    return Atom(AtomKind.PRODUCT, 0, 0, None, factors=(left, right))


@pytest.mark.parametrize("prime", [3, 3329, 2**31 - 1])
def test_the_evaluator_agrees_with_integers(prime):
    rng, inputs = random.Random(prime), unknowns(40)
    # Most inputs are 0 throughout, so that some gates are silent; the last is left out.
    cases = [
        [rng.choice((-1, rng.getrandbits(40))) if k % 7 == 0 else 0 for _ in range(150)] for k in range(39)
    ]
    values = {**dict(zip(inputs, cases, strict=False)), inputs[-1]: [0] * 150}
    for _ in range(300):
        operands = rng.sample([*values], rng.choice((0, 1, 2, 2, 2, 3, 40)))
        if len(operands) == 2 and rng.random() < 0.5:
            atom, exact = times(*operands), [x * y for x, y in zip(*map(values.get, operands), strict=True)]
        else:
            terms = {operand: rng.choice((-1, rng.getrandbits(70))) for operand in operands}
            constant, shift = rng.choice((0, 0, 0, -5)), rng.choice((0, 16))
            sums = [constant + sum(c * values[a][k] for a, c in terms.items()) for k in range(150)]
            atom, exact = total(terms, constant, shift), [x * pow(2, -shift, prime) for x in sums]
        values[atom] = [x % prime for x in exact]
    atoms = [*values]
    found = Circuit(atoms, prime).evaluator.function(inputs[:-1], atoms)(np.array(cases))
    assert found.tolist() == [[x % prime for x in row] for row in values.values()]
    assert not all(map(any, values.values()))


@pytest.mark.parametrize(("count", "period"), [(1, 1), (5, 9), (257, 2), (1642, 9)])
def test_strided_blocks_cover_each_number_once(count, period):
    blocks = Circuit(unknowns(1), Q).evaluator.strided(count, period)
    assert sorted(k for block in blocks for k in block) == [*range(count)]
    assert all(block.step % period == 0 for block in blocks)


def test_a_fraction_has_no_meaning_mod_an_even_number():
    (x,) = unknowns(1)
    half = total({x: 3}, shift=1)
    circuit = Circuit([half], 6)
    assert half in circuit.strays and circuit.culprit(half) is half


def product_fault(error):
    """Of a product by transforms, in which each weight has `error` of its place added to it."""
    a, b = unknowns(N), unknowns(N)
    spectrum = []
    for k, c in enumerate(CONSTANTS):
        left, right = (
            [
                total({side[e]: pow(c, e // D, Q) + error(name, k, e) for e in range(i, N, D)})
                for i in range(D)
            ]
            for name, side in (("a", a), ("b", b))
        )
        spectrum.append(
            [
                total(
                    {
                        times(left[i], right[j - i]): (c if i > j else 1) + error("base", k, (i, j))
                        for i in range(D)
                    }
                )
                for j in range(D)
            ]
        )
    outputs = {}
    for e in range(N):
        weights = [
            pow(c, -(e // D), Q) * pow(N // D, -1, Q) + error("out", k, e) for k, c in enumerate(CONSTANTS)
        ]
        terms = {row[e % D]: weight for row, weight in zip(spectrum, weights, strict=True)}
        outputs[e] = total(terms, error("constant", 0, e))
    arrays = (Array("r", 16, N, None), Array("a", 16, N, INT16), Array("b", 16, N, INT16))
    contract = Contract(Operation.POLYMUL, Ring(Q, N), (), arrays, INT16, 2)
    return mismatch(contract, 0, Circuit([*outputs.values()], Q), [a, b], outputs)


def test_a_right_product():
    assert product_fault(lambda *_: 0) is None


@pytest.mark.parametrize(
    ("place", "reason"),
    [
        # With b = 1, which is all that the last step tries, the first three would not show.
        (("b", 5, 7), "matching transforms"),
        (("b", 63, N - 1), "matching transforms"),  # beyond the weights from which d and c are guessed
        (("base", 9, (2, 0)), "matching transforms"),
        (("out", 9, N - 2), "where it should be"),
        (("constant", 0, 100), "where it should be"),
    ],
)
def test_one_wrong_weight(place, reason):
    assert reason in product_fault(lambda *here: int(here == place)).reason
