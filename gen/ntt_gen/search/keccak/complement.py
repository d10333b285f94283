"""Chooses the words of the state to keep complemented, so that chi needs few NOTs without an and-not."""

import numpy as np
from numpy.typing import NDArray

from ntt_gen.kernels.keccak import chi
from ntt_gen.kernels.keccak.model import ROWS, chi_inputs
from ntt_gen.search.anneal.rows import Integers, compiled_entry
from ntt_gen.spec.keccak import Layout

# A pattern has a bit for each word, five to a row of chi.
_WORDS = tuple(f"a{x}{row}" for row in ROWS for x in range(5))

# In NOTs for each round: complementing a word on the way in and out takes about three cycles in 24 rounds.
_WORD_COST = 0.125
_HEAT = 0.36


def complemented_words(layout: Layout, steps: int, seed: int) -> tuple[str, ...]:
    rows = [tuple(bool(pattern >> x & 1) for x in range(5)) for pattern in range(32)]
    nots = np.array([[chi.not_count(chi.recipe(given, wanted)) for wanted in rows] for given in rows])
    prices = nots + _WORD_COST * np.array([sum(wanted) for wanted in rows])
    # A plain lane's words mix in each rotation, so they are complemented together.
    whole = layout is Layout.PLAIN
    groups = [{word, word[:3] + "1"} if whole else {word} for word in _WORDS if not whole or word[3] == "0"]
    flips = np.array([(_pattern(group), _input_pattern(layout, group)) for group in groups])
    best = _walk(prices, flips, steps, seed, _HEAT * len(groups[0]))
    return tuple(sorted(word for k, word in enumerate(_WORDS) if best >> k & 1))


def _pattern(words: set[str]) -> int:
    return sum(1 << _WORDS.index(word) for word in words)


def _input_pattern(layout: Layout, words: set[str]) -> int:
    """Theta, rho and pi are linear, so the patterns of several groups add up."""
    inputs = chi_inputs(layout, words)
    return _pattern({word for word in _WORDS if inputs[int(word[2]), int(word[3])][int(word[1])]})


@compiled_entry
def _walk(prices: NDArray[np.float64], flips: Integers, steps: int, seed: int, heat: float) -> int:
    np.random.seed(seed)
    state = inputs = best = 0
    cost = least = np.inf
    for _ in range(steps):
        first = np.random.randint(len(flips))
        tried, arriving = state ^ flips[first, 0], inputs ^ flips[first, 1]
        if np.random.random() < 0.5:
            # Another word of the same column keeps its parity, and so changes little else.
            second = (first + len(flips) // 5 * np.random.randint(1, 5)) % len(flips)
            tried, arriving = tried ^ flips[second, 0], arriving ^ flips[second, 1]
        price = 0.0
        for shift in range(0, 50, 5):
            price += prices[arriving >> shift & 31, tried >> shift & 31]
        if price - cost < -heat * np.log(np.random.random()):
            state, inputs, cost = tried, arriving, price
            if cost < least:
                best, least = state, cost
    return best
