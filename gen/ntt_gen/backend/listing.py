"""A finished function: what the back end hands to the emitter."""

from collections.abc import Iterable
from dataclasses import dataclass

from ntt_gen.machine.isa import Instruction


@dataclass(frozen=True)
class Label:
    name: str  # local to the function


@dataclass(frozen=True)
class Comment:
    text: str


@dataclass(frozen=True)
class Unwind:
    """The frame from here on: sp is `depth` bytes below its value at entry."""

    depth: int
    saved: tuple[tuple[int, int], ...] = ()  # registers just saved, each with its offset from sp at entry
    restored: tuple[int, ...] = ()  # registers that are no longer saved


Line = Instruction | Label | Comment | Unwind


def most_bytes(lines: Iterable[Line]) -> int:
    """Before any instruction has been made narrow."""
    return 4 * sum(isinstance(line, Instruction) for line in lines)


@dataclass(frozen=True)
class Table:
    """Read-only 32-bit words, each with the formula behind it."""

    name: str  # local to the function
    words: tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class Function:
    lines: tuple[Line, ...]  # on physical registers, from the prologue through the return
    tables: tuple[Table, ...]
    stack_bytes: int
    cycles: int = 0  # the back end's own estimate, for the search; reports price the emulator's trace
    notes: tuple[str, ...] = ()  # for the banner: the plan, and each pass's bounds

    @property
    def code_bytes(self) -> int:
        return sum(2 if line.narrow else 4 for line in self.lines if isinstance(line, Instruction))

    @property
    def table_bytes(self) -> int:
        return 4 * sum(len(table.words) for table in self.tables)
