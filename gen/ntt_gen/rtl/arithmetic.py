"""The constants of the two modular multipliers, and of the inverse transform's final division."""

from dataclasses import dataclass
from typing import ClassVar

# Cycles from a multiplier's inputs to its product: one input register and three groups of adders.
LATENCY = 4
# A six-input LUT holds one bit of a five-bit table together with its bit of the adder.
TABLE_BITS = 5


@dataclass(frozen=True)
class Fold:
    """value -> (value mod 2^low_bits) + table[value >> low_bits], which has `bits` bits."""

    low_bits: int
    table: tuple[int, ...]
    bits: int


@dataclass(frozen=True)
class Lean:
    """Radix-4 partial products, then tables that fold the top bits down.

    The factor is sum((2 - code_i) * 4^i), where code_i are the base-4 digits of its code. Digits from -1 to
    2 need no multiple of the operand but a shift, so a row costs one LUT a bit. Each row adds 2^width to stay
    positive, and the first table takes that bias out again.
    """

    name: ClassVar[str] = "lean"
    modulus: int

    @property
    def width(self) -> int:
        return self.modulus.bit_length()

    @property
    def rows(self) -> int:
        return (self.width + 1) // 2

    @property
    def code_bits(self) -> int:
        return 2 * self.rows

    @property
    def all_twos(self) -> int:
        """The factor whose code is 0."""
        return 2 * ((1 << self.code_bits) - 1) // 3

    def code(self, factor: int) -> int:
        return (self.all_twos - factor) % self.modulus

    @property
    def folds(self) -> list[Fold]:
        """The last one gives a signed value in [-q, q)."""
        q, bits = self.modulus, self.width + self.code_bits
        all_ones = self.all_twos // 2
        bias = all_ones << self.width  # each row's 2^width, at that row's weight
        largest = 2**bits - 1
        folds: list[Fold] = []
        while True:
            low_bits = max(bits - TABLE_BITS, self.width - 1)
            is_last = low_bits < self.width
            lowest = -q if is_last else 0
            tops = range((largest >> low_bits) + 1)
            table = tuple(lowest + ((top << low_bits) - bias) % q for top in tops)
            # The first fold also takes in a carry, hence 2^low_bits and not one less.
            largest, bias = 2**low_bits + max(table), 0
            bits = self.width + 1 if is_last else largest.bit_length()
            folds.append(Fold(low_bits, table, bits))
            if is_last:
                return folds

    @property
    def registered(self) -> set[int]:
        """The steps (rows, then folds) that end in a register. The final correction ends in the third."""
        adders = self.rows + len(self.folds)
        first_third, second_third = (adders + 2) // 3, (adders + 1) // 3
        return {first_third, first_third + second_third}


@dataclass(frozen=True)
class Paper:
    """One level of Karatsuba, then Barrett reduction with both constants as shifts and adds."""

    name: ClassVar[str] = "paper"
    modulus: int

    @property
    def width(self) -> int:
        return self.modulus.bit_length()

    @property
    def code_bits(self) -> int:
        return self.width

    def code(self, factor: int) -> int:
        return factor

    @property
    def half(self) -> int:
        return (self.width + 1) // 2

    @property
    def reciprocal(self) -> int:
        return (1 << (2 * self.width)) // self.modulus

    @property
    def subtractions(self) -> int:
        """How far the quotient ((c >> width) * reciprocal) >> width can fall short, for c < q^2."""
        q, unit = self.modulus, 1 << self.width
        return max(
            (high * unit + unit - 1) // q - high * self.reciprocal // unit
            for high in range(q * q // unit + 1)
        )

    @property
    def reciprocal_terms(self) -> list[tuple[str, int]]:
        return _signed_powers(self.reciprocal)

    @property
    def modulus_terms(self) -> list[tuple[str, int]]:
        return _signed_powers(self.modulus)


Multiplier = Lean | Paper
MULTIPLIERS: dict[str, type[Multiplier]] = {style.name: style for style in (Lean, Paper)}


def _signed_powers(value: int) -> list[tuple[str, int]]:
    """The fewest (sign, exponent) terms that sum to the value: its non-adjacent form, largest first."""
    triple = 3 * value  # 2 * value = triple - value, so each bit in which those differ is a term
    return [
        ("+" if (triple >> bit) & 1 else "-", bit - 1)
        for bit in range(triple.bit_length(), 0, -1)
        if ((triple ^ value) >> bit) & 1
    ]


def halvings(modulus: int, count: int) -> list[tuple[int, tuple[int, ...]]]:
    """Steps (bits, table) that divide by 2^count mod q: x -> (x >> bits) + table[x mod 2^bits].

    A step adds the multiple of q that clears the low bits, so a value below q stays below q.
    """
    steps = []
    for done in range(0, count, TABLE_BITS):
        bits = min(TABLE_BITS, count - done)
        size = 1 << bits
        multiples = (-low * pow(modulus, -1, size) % size for low in range(size))
        steps.append((bits, tuple((low + m * modulus) >> bits for low, m in enumerate(multiples))))
    return steps
