"""The innermost Toeplitz product, as straight-line code: a few more splits, then the plain sums.

An entry is a word. With two lanes, entry d of the matrix holds diagonals 2d - 1 and 2d, so a matrix of n
entries a side has the entries 1 - n .. n.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Self

import msgspec

from ntt_gen.algebra.toeplitz import Splitting
from ntt_gen.backend.ir import Block
from ntt_gen.backend.selector import selector_for
from ntt_gen.backend.selector.lanes import Lane
from ntt_gen.kernels.polymul.wrapping import Formula, PackedWords, Signed, Words
from ntt_gen.machine.core import Target

Entries = Callable[[int], Formula]

_OTHER_REGISTERS = 3  # a pointer, its end, and an entry of the matrix
_WITH_STALLS = 1.1  # what a load costs in a leaf, since a few find no other load to run beside


@cache
def _multiply_add_cost(target: Target) -> int:
    select = selector_for(Block(target))
    select.multiply(*(select.block.fresh() for _ in range(3)))
    return math.floor(select.throughput())


def _by_diagonals(rows: range, size: int) -> Iterator[tuple[int, int]]:
    """Rows and columns. Each entry of the matrix is used up at once, and the vector slides past the rows."""
    for diagonal in range(rows.start + 1 - size, rows.stop):
        yield from ((row, row - diagonal) for row in reversed(rows) if 0 <= row - diagonal < size)


def _word_rows(words: Words, t: Entries, v: Entries, rows: range, size: int) -> dict[int, Signed]:
    totals: dict[int, Signed] = {}
    for row, column in _by_diagonals(rows, size):
        (x, x_sign), (y, y_sign) = t(row - column).signed(), v(column).signed()
        total, sign = totals.get(row, (None, x_sign * y_sign))
        totals[row] = words.select.multiply(x, y, total, sign * x_sign * y_sign), sign
    return totals


def _lane_rows(words: PackedWords, t: Entries, v: Entries, rows: range, size: int) -> dict[int, Signed]:
    """An even row multiplies an entry crosswise. An odd one needs a half of it and a half of the next."""
    lanes = words.select.lanes
    between = cache(lambda d: lanes.pack(Lane(t(d + 1).register(), 0), Lane(t(d).register(), 1)))
    totals: dict[tuple[int, int], int] = {}
    done: dict[int, Signed] = {}
    steps = [(row, column, odd) for row, column in _by_diagonals(rows, size) for odd in (0, 1)]
    for row, column, odd in sorted(steps, key=lambda step: (step[0] - step[1], step[2])):
        entry = between(row - column) if odd else t(row - column).register()
        totals[row, odd] = lanes.dot(entry, v(column).register(), totals.get((row, odd)), crossed=not odd)
        if odd and column == 0:
            done[row] = words.select.pack_low_halves(totals[row, 0], totals[row, 1]), 1
    return done


class Leaf(msgspec.Struct, frozen=True, array_like=True):
    ways: tuple[int, ...]
    size: int  # entries a side, after the splits
    tile: int  # rows that are summed side by side
    eager: bool = False  # split all the operands before the first product, and not as each is needed

    @property
    def whole(self) -> int:
        return Splitting(self.ways, self.size).whole

    @classmethod
    def suiting(cls, target: Target, lanes: int, ways: tuple[int, ...], size: int) -> Self:
        """A row of a tile takes a register for each lane and one for the vector. A lone tile needs fewer."""
        most = max(1, (len(target.registers) - _OTHER_REGISTERS) // (lanes + 1))
        tiles = 1 if size <= most + 1 else math.ceil(size / most)
        tile = math.ceil(size / tiles)
        return cls(ways, size, tile, eager=math.prod(ways) > 2)

    def rough_cycles(self, target: Target, lanes: int) -> float:
        """Of one product below the splits, in plain instructions."""
        size, each = self.size, _multiply_add_cost(target)
        rows = lanes * size * (each * size + 1)  # each with its store
        saved = (each - 1) * size  # a row's first product adds to nothing
        tiles = math.ceil(size / self.tile)
        loads = tiles * ((1 + lanes) * size + lanes * (self.tile - 1))
        return rows - saved + _WITH_STALLS * loads

    def _product(self, words: Words, t: Entries, v: Entries) -> Entries:
        @cache
        def tile(first: int) -> dict[int, Signed]:
            rows = range(first, min(first + self.tile, self.size))
            if isinstance(words, PackedWords):
                return _lane_rows(words, t, v, rows, self.size)
            return _word_rows(words, t, v, rows, self.size)

        return lambda row: words.formula((tile, row), lambda _: tile(row - row % self.tile)[row])

    def rows(
        self, words: Words, t: Entries, v: Entries, negacyclic: bool = False
    ) -> Iterator[tuple[int, Formula]]:
        """Each row of 2^lost_bits times the product, in a good order to store them in."""
        splitting = Splitting(self.ways, self.size, interleaved=negacyclic)
        matrices, vectors = splitting.matrices(t), splitting.vectors(v)
        if self.eager:
            for index in range(self.size):
                diagonals = (index + 1 - self.size, index + 1)
                _work_out(matrices, [d for d in diagonals if d < self.size + words.lanes - 1])
            for index in range(self.size):
                _work_out(vectors, [index])
        products = [*map(partial(self._product, words), matrices, vectors)]
        result = splitting.joined(products, words.width)
        if self.eager:
            for product in products:
                _work_out([product], range(self.size))
        step = 1 if self.eager else self.tile
        for first in range(0, self.size, step):
            together = map(splitting.rows_at, range(first, min(first + step, self.size)))
            yield from ((row, result(row)) for same in zip(*together, strict=True) for row in same)


def _work_out(parts: Sequence[Entries], indices: Sequence[int]) -> None:
    for part in parts:
        for index in indices:
            part(index).signed()
