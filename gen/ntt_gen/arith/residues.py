"""What every reduction's constants are made from."""

from functools import cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Number = TypeVar("Number", int, NDArray[np.int64])


def centred(value: Number, modulus: int) -> Number:
    half = modulus // 2
    return (value + half) % modulus - half


@cache
def word_inverse(modulus: int, bits: int) -> int:
    """1/q mod 2^bits."""
    return pow(modulus, -1, 1 << bits)
