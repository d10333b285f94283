"""The facts about Plantard multiplication that the papers state, and the exact limits behind them."""

from fractions import Fraction

import numpy as np
import pytest

from ntt_gen.arith import plantard
from ntt_gen.arith.residues import centred
from ntt_gen.spec.interval import Interval

Q = 3329
MODULI = [257, 769, 3329, 3457, 7681, 12289, 18433, 40961]


def multiply(a, table_word, q, rounding):
    """The two-step form of the papers: only the top half of the first product is multiplied by q."""
    return (centred(a * table_word, 1 << 32) >> 16) * q + rounding >> 16


def exact_operands(q, rounding, multipliers):
    """The range of a on which `multiply` is right for every b in `multipliers`."""
    products = plantard.exact_products(q, rounding)
    limits = [sorted(int(Fraction(end, b)) for end in products) for b in multipliers if b]
    return Interval(max(low for low, _ in limits), min(high for _, high in limits))


def is_right(a, b, q, rounding):
    result = multiply(a, plantard.word(b, q), q, rounding)
    return (result * pow(2, 32, q) + a * b) % q == 0


@pytest.mark.parametrize("q", MODULI)
@pytest.mark.parametrize("choice", ["best", "addend", "twice"])
def test_the_exact_interval_is_right_inside_and_wrong_one_step_outside(q, choice):
    rounding = {"best": plantard.best_rounding(q), "addend": plantard.best_addend(q) * q, "twice": 2 * q}[
        choice
    ]
    low, high = plantard.exact_products(q, rounding)
    if low > high:
        assert not is_right(low, 1, q, rounding)
        return
    inside = np.r_[
        low : low + 70000, high - 70000 : high + 1, np.random.default_rng(q).integers(low, high, 70000)
    ]
    assert is_right(inside, 1, q, rounding).all()
    assert not is_right(low - 1, 1, q, rounding)
    assert not is_right(high + 1, 1, q, rounding)


def test_the_enlarged_input_range_is_minus_137q_to_230q():
    low, high = exact_operands(Q, Q << 3, Interval(0, Q - 1))
    assert (low, high) == (-458910, 766109)
    assert (int(low / Q), int(high / Q)) == (-137, 230)
    twiddles = np.arange(Q)
    assert all(is_right(a, twiddles, Q, Q << 3).all() for a in (low, -137 * Q, 230 * Q, high))
    assert not is_right(766208, Q - 1, Q, Q << 3)
    assert not is_right(-459205, Q - 1, Q, Q << 3)


@pytest.mark.parametrize(("rounding", "limit"), [(Q << 3, 917821), (10 * Q, 1180043), (34432, 1225019)])
def test_signed_twiddles_widen_the_range(rounding, limit):
    assert exact_operands(Q, rounding, Interval.within(Q // 2)) == Interval.within(limit)


@pytest.mark.parametrize(
    ("q", "a", "b", "result"), [(769, -745, 89, 8), (3329, -2651, 31, 168), (12289, -7075, 11, 2303)]
)
def test_alpha_zero_comes_out_one_too_low(q, a, b, result):
    assert multiply(a, plantard.word(b, q), q, q) == result
    assert multiply(a, plantard.word(b, q), q, q << 1) == result + 1
    assert 0 not in plantard.usable_alphas(q)


def test_usable_alphas():
    assert plantard.usable_alphas(Q) == [1, 2, 3, 4]
    assert plantard.usable_alphas(18433) == [1]
    assert plantard.usable_alphas(40961) == []


@pytest.mark.parametrize("q", MODULI)
def test_a_table_word_multiplies_by_its_factor(q):
    a, factors, rounding = (
        np.arange(-1000, 1000)[:, None],
        np.arange(0, q, q // 97),
        plantard.best_rounding(q),
    )
    result = multiply(a, plantard.word(plantard.multiplier(factors, q), q), q, rounding)
    assert ((result - a * factors) % q == 0).all()
    assert plantard.output_range(q, rounding).covers(Interval(result.min(), result.max()))
