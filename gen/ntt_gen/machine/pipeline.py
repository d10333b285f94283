"""An in-order pipeline, as a core's file describes it. docs/timing.md gives the format.

Rules pick instructions by pattern. An instruction is described by some words: its timing class, its name
and its traits. A pattern such as "load|store indexed" matches if each of its parts offers one of them.
"""

import math
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Literal

import msgspec

from ntt_gen.machine.isa import Instruction, Kind, Op

Pattern = str
Positive = Annotated[int, msgspec.Meta(ge=1)]
Natural = Annotated[int, msgspec.Meta(ge=0)]

_TRAITS = ("any", "subword", "indexed", "writeback", "shifted", "narrow", "taken", "backward")
_ROLES = ("address", "stored", "accumulator", "operand", "last", "base")
_MULTIPLIES = (Kind.MULTIPLY, Kind.MULTIPLY_ADD, Kind.LONG_MULTIPLY)

# Scheduled code has its loads in runs of about four, and a store straight after every other run.
_LOADS_AFTER_A_LOAD, _LOADS_BEFORE_A_STORE = 3 / 4, 1 / 8
# Work beneath a blocking unit never overlaps perfectly: this much of the lesser load shows.
_UNHIDDEN = 1 / 16


def _class_name(kind: Kind) -> str:
    return kind.name.lower().replace("_", "-")


VOCABULARY = frozenset([*map(_class_name, Kind), *_TRAITS, *_ROLES])  # and the names of instructions


class Rules(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """A table of a core's file."""


class Hazard(Rules, frozen=True):
    """What it costs when `second` comes at most `within` instructions after `first`."""

    first: Pattern
    second: Pattern
    # Only if the second reads the first's result, reads it as an address, or accesses the same word.
    through: Literal["result", "address", "word"] | None = None
    within: Positive = 1
    cycles: int = 0  # added to the second's wait; below zero, the two overlap
    apart: Positive | None = (
        None  # the second issues at least so many cycles after the first: 1 forbids a pair
    )


class Unit(Rules, frozen=True):
    """An execution unit, which takes one instruction at a time."""

    runs: Pattern
    busy: Positive = 1
    # Its result wants the write port in its last busy cycle, and gives way to any other result,
    # which takes the port this many cycles after its own issue.
    yields_port_at: Natural | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Timing:
    """What the rules say of one form of instruction, whatever surrounds it."""

    cycles: int  # for which it holds its issue slot
    latencies: tuple[int, ...]  # from its issue until each destination is ready
    stages: tuple[int, ...]  # from its issue until it reads each source
    results: int  # so many destinations come before any written-back base
    first_address: int  # the sources from this one on form the address
    units: tuple[int, ...]  # indices of those that it occupies
    opens: frozenset[int]  # indices of the hazards whose `first` it matches
    closes: tuple[tuple[int, Hazard], ...]  # the hazards whose `second` it matches, with their indices

    def penalty(self, second: "Timing") -> int:
        """The cycles lost, or if negative won, when an independent instruction follows this one."""
        return sum(h.cycles for index, h in second.closes if index in self.opens and h.through is None)


class Pipeline(Rules, frozen=True, dict=True):
    """In each table keyed by patterns, the last entry that matches holds."""

    slots: Positive = 1  # instructions that can issue in one cycle
    cycles: dict[Pattern, Natural] = {}  # 1 where nothing matches
    latency: dict[Pattern, Positive] = {}  # likewise
    reads: dict[Pattern, Natural] = {}  # 0 where nothing matches
    words_per_cycle: Positive = 1  # of a multiple load or store, which takes these cycles on top of its own
    units: tuple[Unit, ...] = ()
    hazards: tuple[Hazard, ...] = ()

    def timing(self, instruction: Instruction, taken: bool = False, backward: bool = True) -> Timing:
        i = instruction
        form = (i.op, len(i.dst), len(i.src), i.shift is None, i.narrow, taken, backward)
        timing = self._timings.get(form)
        if timing is None:
            timing = self._timings[form] = self._apply_rules(instruction, taken, backward)
        return timing

    @property
    def plain(self) -> float:
        """The cycles of a plain instruction, in code that fills every slot. Counts scale by this."""
        return self.issue_cycles(Kind.ALU)

    @cached_property
    def has_latencies(self) -> bool:
        """Whether an instruction can wait for a result, so that registers to spare buy speed."""
        return any(cycles > 1 for cycles in self.latency.values())

    @property
    def shares_write_port(self) -> bool:
        return any(unit.yields_port_at is not None for unit in self.units)

    def issue_cycles(self, what: Op | Kind) -> float:
        """An instruction's share of the issue slots, where no neighbour helps or hinders it."""
        cycles = self._typical(what).cycles
        return cycles if cycles > 1 else 1 / self.slots

    def penalty(self, first: Op | Kind, second: Op | Kind) -> int:
        return self._typical(first).penalty(self._typical(second))

    def least_cycles(self, what: Op | Kind) -> float:
        """With the most helpful instruction before it."""
        return self.issue_cycles(what) + min(0, *(self.penalty(first, what) for first in Kind))

    def weight(self, what: Op | Kind) -> float:
        """The price of one more instruction in code whose mix is unknown.

        Loads are taken to be in runs. A unit that blocks is the bottleneck about half of the time.
        """
        blocked = max((self.units[unit].busy for unit in self._typical(what).units), default=0)
        in_run = min(0, self.penalty(what, what))
        return self.issue_cycles(what) + in_run + blocked / 2

    def throughput(self, mix: Mapping[Op, float] | Mapping[Kind, float]) -> float:
        """The cycles of so many instructions of each sort, in an order that a scheduler would find."""
        issuing, occupied = 0.0, [0.0] * len(self.units)
        for what, count in mix.items():
            timing, each = self._typical(what), self.issue_cycles(what)
            if (what if isinstance(what, Kind) else what.kind) is Kind.LOAD:
                each += _LOADS_AFTER_A_LOAD * self.penalty(what, what)
                each += _LOADS_BEFORE_A_STORE * self.penalty(what, Kind.STORE)
            for unit in timing.units:
                occupied[unit] += count * self.units[unit].busy
                if self.units[unit].yields_port_at is not None:
                    each += self.plain  # the slot that leaves it the port
            issuing += count * each
        busiest = max(occupied, default=0)
        return max(issuing, busiest) + _UNHIDDEN * min(issuing, busiest)

    def words(self) -> set[str]:
        """All that its patterns use."""
        patterns = [*self.cycles, *self.latency, *self.reads, *(unit.runs for unit in self.units)]
        patterns += [pattern for hazard in self.hazards for pattern in (hazard.first, hazard.second)]
        return {word for pattern in patterns for word in pattern.replace("|", " ").split()}

    @cached_property
    def _timings(self) -> dict[object, Timing]:
        return {}

    def _typical(self, what: Op | Kind) -> Timing:
        return self.timing(_bare(what))

    def _apply_rules(self, instruction: Instruction, taken: bool, backward: bool) -> Timing:
        op, words = instruction.op, _description(instruction, taken, backward)
        is_multiple = op.kind in (Kind.LOAD_MULTIPLE, Kind.STORE_MULTIPLE)
        transfers = math.ceil(len(instruction.transferred) / self.words_per_cycle) if is_multiple else 0
        results = len(instruction.dst)
        if op.access:
            results = 0 if op.access.stores else len(instruction.transferred)
        latencies = [_last_match(self.latency, words, 1)] * results
        latencies += [_last_match(self.latency, words | {"base"}, 1)] * (len(instruction.dst) - results)
        hazards = list(enumerate(self.hazards))
        return Timing(
            cycles=_last_match(self.cycles, words, 1) + transfers,
            latencies=tuple(latencies),
            stages=tuple(_last_match(self.reads, words | role, 0) for role in _roles(instruction)),
            results=results,
            first_address=_stored(instruction),
            units=tuple(index for index, unit in enumerate(self.units) if _matches(unit.runs, words)),
            opens=frozenset(index for index, hazard in hazards if _matches(hazard.first, words)),
            closes=tuple((index, hazard) for index, hazard in hazards if _matches(hazard.second, words)),
        )


@cache
def _bare(what: Op | Kind) -> Instruction:
    """An instruction with no operands, to stand for all of its row or its class."""
    return Instruction(what if isinstance(what, Op) else Op("", "", what))


def _description(instruction: Instruction, taken: bool, backward: bool) -> set[str]:
    op = instruction.op
    traits = {
        "subword": 0 < op.size < 4,
        "indexed": op.indexed,
        "writeback": op.writeback,
        "shifted": instruction.shift is not None,
        "narrow": instruction.narrow,
        "taken": taken,
        "backward": backward,
    }
    return {"any", _class_name(op.kind), op.name, *(trait for trait, holds in traits.items() if holds)}


def _stored(instruction: Instruction) -> int:
    """How many of its sources go to memory."""
    access = instruction.op.access
    return len(instruction.transferred) if access and access.stores else 0


def _roles(instruction: Instruction) -> Iterator[set[str]]:
    """The words for the part that each source plays."""
    op = instruction.op
    accumulators = range(op.tied) or [2]  # the sources that it overwrites, or else one after the two factors
    for index in range(len(instruction.src)):
        if op.access:
            role = "stored" if index < _stored(instruction) else "address"
        else:
            role = "accumulator" if op.kind in _MULTIPLIES and index in accumulators else "operand"
        yield {role, "last"} if index == len(instruction.src) - 1 else {role}


def _matches(pattern: Pattern, words: Set[str]) -> bool:
    return all(not words.isdisjoint(part.split("|")) for part in pattern.split())


def _last_match(table: Mapping[Pattern, int], words: Set[str], default: int) -> int:
    return next((table[pattern] for pattern in reversed(list(table)) if _matches(pattern, words)), default)
