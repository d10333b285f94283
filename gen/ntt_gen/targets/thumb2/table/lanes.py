"""A word as several narrower numbers, for the meanings of rows."""

from collections.abc import Sequence
from typing import Any

from ntt_gen.machine.isa import bits


def half(word: Any, which: str) -> Any:
    """The signed bottom ("b") or top ("t") half. Like `pair`, it takes symbolic values too."""
    return bits(word, 16 if which == "t" else 0, 16, True)


def pair(low: Any, high: Any) -> Any:
    return bits(low, 0, 16, False) + high * 65536


def lanes(word: int, width: int, is_signed: bool) -> list[int]:
    """The lowest first."""
    return [bits(word, lsb, width, is_signed) for lsb in range(0, 32, width)]


def joined(values: Sequence[int], width: int) -> int:
    return sum(bits(value, 0, width, False) << k * width for k, value in enumerate(values))


def clamped(value: int, width: int, is_signed: bool) -> int:
    lowest = -(1 << width - 1) if is_signed else 0
    highest = lowest + (1 << width) - 1
    return max(lowest, min(value, highest))
