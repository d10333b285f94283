"""What one call did, instruction by instruction, and the figures that follow from it."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ntt_gen.machine.core import Core
from ntt_gen.machine.isa import Instruction
from ntt_gen.machine.timing import Clock
from ntt_gen.targets.thumb2.table import ARMV7M
from ntt_gen.verify.image import Image
from ntt_gen.verify.instructions import Step

Integers = NDArray[np.int64]

_SKIPPED = Instruction(ARMV7M.ops["nop"])


class Accesses(NamedTuple):
    """Every load and store, in order. A multiple access has an entry for each word."""

    moment: Integers  # an index into the path
    address: Integers
    size: Integers
    is_store: Integers


class Priced(NamedTuple):
    step: Step
    address: int | None  # of its first access
    cycles: int


@dataclass(frozen=True, eq=False)
class Trace:
    image: Image
    core: Core
    steps: Mapping[int, Step]  # by address
    conditional: Set[int]  # addresses inside IT blocks
    path: Integers  # each instruction's address, whether or not its IT condition held
    accesses: Accesses
    sp_moments: Integers  # sp has the matching value from this index of the path on
    sp_values: Integers

    @cached_property
    def executed(self) -> Integers:
        return np.unique(self.path)

    @cached_property
    def cycles(self) -> int:
        return sum(priced.cycles for priced in self.priced())

    @property
    def stack_bytes(self) -> int:
        return int(self.sp_values[0] - self.sp_values.min())

    @property
    def code_bytes(self) -> int:
        """The size of each function entered, and of any instruction run outside a sized function."""
        total, rest = 0, self.executed
        for function in self.image.functions:
            inside = (rest >= function.address) & (rest < function.address + function.size)
            total, rest = total + function.size * bool(inside.any()), rest[~inside]
        return total + sum(self.steps[address].size for address in rest.tolist())

    @property
    def table_bytes(self) -> int:
        address, size = self.accesses.address, self.accesses.size
        in_tables = np.zeros(len(address), bool)
        for section in self.image.sections:
            if not section.writable and not section.executable:
                in_tables |= (address >= section.address) & (address < section.end)
        return len(np.unique(np.concatenate([address[in_tables & (size > k)] + k for k in range(8)])))

    def sp_at(self, moments: Integers) -> Integers:
        """The value of sp as each of these instructions starts."""
        return self.sp_values[np.searchsorted(self.sp_moments, moments, side="right") - 1]

    def priced(self) -> Iterator[Priced]:
        clock, steps = Clock(self.core), self.steps
        first_access = np.zeros(len(self.path), np.int64)
        moments, first = np.unique(self.accesses.moment, return_index=True)
        first_access[moments] = self.accesses.address[first]
        moves = pairwise([*self.path.tolist(), 0])
        for (here, there), access in zip(moves, first_access.tolist(), strict=True):
            step = steps[here]
            instruction, taken = step.instruction, there != here + step.size
            if here in self.conditional and not taken and instruction.op.name in ("b", "bl", "bx", "blx"):
                instruction = _SKIPPED
            yield Priced(step, access or None, clock.issue(instruction, taken, step.backward, access or None))

    def describe(self, moment: int) -> str:
        address = int(self.path[moment])
        return f"`{self.steps[address].text}` at {self.image.locate(address)}"

    def divergence(self, other: "Trace") -> str | None:
        """Where two calls first differ in the instructions run or the addresses used."""
        moment = _first_difference(self.path, other.path)
        if moment is not None:
            return f"the branch {self.describe(moment - 1)}"
        for mine, theirs in zip(self.accesses[:2], other.accesses[:2], strict=True):
            index = _first_difference(mine, theirs)
            if index is not None:
                moments = [t.accesses.moment[index] for t in (self, other) if index < len(t.accesses.moment)]
                return f"the access {self.describe(int(min(moments)))}"
        return None


def _first_difference(first: Integers, second: Integers) -> int | None:
    shared = min(len(first), len(second))
    differences = np.flatnonzero(first[:shared] != second[:shared])
    if len(differences):
        return int(differences[0])
    return None if len(first) == len(second) else shared
