"""Memory whose bytes may be public integers or parts of symbolic values."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from ntt_gen.machine.isa import bits
from ntt_gen.verify.image import Image


class Cell(Struct, frozen=True, eq=False):
    """The low `size` bytes of `value`, at `address`."""

    value: Any
    address: int
    size: int
    pc: int | None = None  # of the store; None if it was there on entry


class Memory:
    """A value stays whole in its cell, so it is only narrowed once a load shows how it is meant."""

    def __init__(self, image: Image, unknown: Callable[[], Any]) -> None:
        self.image, self.unknown = image, unknown
        self.cells: dict[int, Cell] = {}  # by the address of each byte
        self.narrowing: Cell | None = None  # the cell that is being read, which is to blame for lost bits

    def store(self, cell: Cell) -> None:
        cells = self.cells
        for address in range(cell.address, cell.address + cell.size):
            cells[address] = cell

    def load(self, address: int, size: int, signed: bool) -> Any:
        cells = self.cells
        cell = cells.get(address) or self._first_use(address, size)
        run = 1
        while run < size and cells.get(address + run) is cell:
            run += 1
        if run == 4:
            return cell.value
        self.narrowing = cell
        field = bits(cell.value, 8 * (address - cell.address), 8 * run, signed and run == size)
        self.narrowing = None
        return field if run == size else field + self.load(address + run, size - run, signed) * (1 << 8 * run)

    def forget(self, start: int, end: int) -> None:
        for address in range(start, end):
            self.cells.pop(address, None)

    def is_touched(self, address: int, size: int) -> bool:
        return not self.cells.keys().isdisjoint(range(address, address + size))

    def _first_use(self, address: int, size: int) -> Cell:
        """Tables are public. Whatever else was there before the call may be anything."""
        if data := self.image.read(address, size):
            cell = Cell(int.from_bytes(data, "little", signed=True), address, len(data))
        else:
            cell = Cell(self.unknown(), address, size)
        for byte in range(address, address + cell.size):
            self.cells.setdefault(byte, cell)
        return cell
