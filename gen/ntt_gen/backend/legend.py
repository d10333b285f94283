"""The symbols that a loop's comments use, and what they stand for."""

from collections.abc import Callable, Iterable
from itertools import count

import numpy as np
from numpy.typing import NDArray

from ntt_gen.algebra.network import squeezed

_MODULUS = "q is the modulus, which the heading of each loop gives."
_OTHER_MODULI = "q1, q2, ... are the other moduli in a heading."
_VARYING = "w1, w2, ... are twiddles that change as a loop runs: a load gives their first values."
_TEMPORARIES = "u1, u2, ... are values from part of the way through a step."
_RESIDUES = "'y mod+- q' is the residue of y nearest to 0. 'y / q mod m' is y times q's inverse mod m."


class Legend:
    def __init__(self) -> None:
        self.values: dict[str, str] = {}  # of the symbols that differ from loop to loop, for the heading
        self.definitions: dict[str, None] = {}  # an ordered set of sentences, for the function's banner
        self.spell: Callable[[int], str] = str  # how to write a factor
        self._moduli: list[int] = []
        self._varying: dict[object, str] = {}
        self._temporaries = count(1)

    def define(self, sentence: str) -> None:
        self.definitions[sentence] = None

    def modulus(self, q: int) -> str:
        """The loop's first modulus is q, and any others are q1, q2 and so on."""
        if q not in self._moduli:
            self._moduli.append(q)
        number = self._moduli.index(q)
        symbol = f"q{number}" if number else "q"
        self.values[symbol] = str(q)
        self.define(_OTHER_MODULI if number else _MODULUS)
        return symbol

    def varying(self, factors: NDArray[np.int64]) -> str | None:
        """The name of a factor mod q that is not the same in every iteration."""
        if factors.size == 1:
            return None
        residues = squeezed(factors % self._moduli[0])
        if residues.size == 1:
            return None
        self.define(_VARYING)
        return self._varying.setdefault((residues.shape, residues.tobytes()), f"w{len(self._varying) + 1}")

    def factor(self, factors: NDArray[np.int64]) -> str:
        return self.varying(factors) or self.spell(int(factors[0, 0]))

    def formula(self, text: str) -> None:
        """Defines the notation that the formula of a constant uses."""
        if "mod+-" in text or "/ q mod" in text:
            self.define(_RESIDUES)

    def temporary(self) -> str:
        self.define(_TEMPORARIES)
        return f"u{next(self._temporaries)}"

    @property
    def heading(self) -> str:
        return "; ".join(f"{symbol} = {value}" for symbol, value in self.values.items())


def glossary(legends: Iterable[Legend]) -> list[str]:
    """Lines for the banner."""
    sentences = dict.fromkeys(sentence for legend in legends for sentence in legend.definitions)
    return ["", "In the comments:", *(f"  {sentence}" for sentence in sentences)] if sentences else []
