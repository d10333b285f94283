"""Fields of a stream of bits, which comes and goes in units of a word or of a byte."""

from collections.abc import Callable
from functools import cache

from ntt_gen.backend.selector import Selector
from ntt_gen.machine.isa import Shift


class Reader:
    """`load` gives a unit by its number. It is asked once for each, when the unit is first needed."""

    def __init__(self, select: Selector, unit_bits: int, load: Callable[[int], int]) -> None:
        self.select, self.unit_bits, self.load = select, unit_bits, cache(load)

    def field(self, start: int, width: int) -> int:
        index, lsb = divmod(start, self.unit_bits)
        done = min(width, self.unit_bits - lsb)
        value = self.select.unsigned_field(self.load(index), lsb, done, self.unit_bits)
        while done < width:
            index += 1
            part = min(width - done, self.unit_bits)
            value = self.select.append_field(value, done, self.load(index), part, self.unit_bits)
            done += part
        return value


class Writer:
    """`store` takes each unit's number and value once it is full. A byte may have junk above it."""

    def __init__(self, select: Selector, unit_bits: int, store: Callable[[int, int], None]) -> None:
        self.select, self.unit_bits, self.store = select, unit_bits, store
        self._index, self._filled = 0, 0
        self._pending: int | None = None

    def append(self, value: int, width: int) -> None:
        """The value must have no higher bits."""
        lsb = self._filled  # the value's place in the pending unit, which is negative once it runs over
        while lsb + width > 0:
            shift = Shift("lsl", lsb) if lsb > 0 else Shift("lsr", -lsb)
            self._pending = self.select.merge(self._pending, value, shift)
            if lsb + width < self.unit_bits:
                break
            self.store(self._index, self._pending)
            self._index += 1
            self._pending = None
            lsb -= self.unit_bits
        self._filled = lsb + width
