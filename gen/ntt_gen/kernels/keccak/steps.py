"""Stretches of the permutation as steps: compute a word, load it or store it. No registers are named yet."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import count
from typing import NamedTuple

from ntt_gen.backend.spill import FETCH, RELOAD, SPILL, fit
from ntt_gen.kernels.keccak.model import TABLE, Graph, Node
from ntt_gen.machine.isa import FIRST_VIRTUAL, Instruction, Op

_COMPUTE = Op("compute", "")


class Value(NamedTuple):
    name: str
    round: int

    def later(self, rounds: int) -> "Value":
        return Value(self.name, self.round + rounds)


class Action(Enum):
    COMPUTE = ""
    LOAD = "load"
    STORE = "store"


class RoundStep(NamedTuple):
    action: Action
    value: Value


def later(steps: Iterable[RoundStep], rounds: int) -> list[RoundStep]:
    return [RoundStep(action, value.later(rounds)) for action, value in steps]


def computed(steps: Iterable[RoundStep]) -> list[Value]:
    return [value for action, value in steps if action is Action.COMPUTE]


class Live(NamedTuple):
    """What a stretch needs from the code before it. A value may be in both."""

    in_registers: tuple[Value, ...]
    in_memory: tuple[Value, ...]

    def handed_on(self) -> "Live":
        """What a round must leave for the next one to find the same. The table's pointer stays put."""
        return Live(*(tuple(value.later(1) for value in values if value.name != TABLE) for values in self))


NOTHING = Live((), ())


@dataclass(frozen=True)
class Rounds:
    """The round's graph, repeated without end, but for the `special` values."""

    graph: Graph
    special: Mapping[Value, Node] = field(default_factory=dict)

    def node(self, value: Value) -> Node:
        return self.special.get(value) or self.graph[value.name]

    def operands(self, value: Value) -> list[Value]:
        return [Value(use.name, value.round - use.age) for use in self.node(value).uses]

    def needed(self, goals: Iterable[Value], given: Collection[Value]) -> list[Value]:
        """The goals in their order, each after whatever it still needs."""
        order: dict[Value, None] = {}

        def visit(value: Value) -> None:
            if value not in order and value not in given:
                for operand in self.operands(value):
                    visit(operand)
                order[value] = None

        for goal in goals:
            visit(goal)
        return list(order)

    def live_in(self, steps: Sequence[RoundStep]) -> Live:
        *_, (registers, memory) = self._liveness(steps, NOTHING)
        return Live(tuple(sorted(registers)), tuple(sorted(memory)))

    def knows(self, steps: Iterable[RoundStep]) -> bool:
        return all(value in self.special or value.name in self.graph for value in computed(steps))

    def allows(self, steps: Sequence[RoundStep], most_registers: int, before: Live, after: Live) -> bool:
        """Whether the steps lead from the one to the other. Those of a stale plan may not."""
        if not self.knows(steps):
            return False
        points = list(self._liveness(steps, after))
        registers, memory = points[-1]
        is_given = registers <= set(before.in_registers) and memory <= set(before.in_memory)
        return is_given and all(len(held) <= most_registers for held, _ in points)

    def _liveness(self, steps: Sequence[RoundStep], after: Live) -> Iterator[tuple[set[Value], set[Value]]]:
        """What must be in registers and in memory, at each point from the end back to the start."""
        registers, memory = set(after.in_registers), set(after.in_memory)
        yield registers, memory
        for action, value in reversed(steps):
            if action is Action.STORE:
                registers, memory = registers | {value}, memory - {value}
            elif action is Action.LOAD:
                registers, memory = registers - {value}, memory | {value}
            else:
                registers = registers - {value} | set(self.operands(value))
            yield registers, memory

    def fitted(self, order: Sequence[Value], registers: int, before: Live, after: Live) -> list[RoundStep]:
        """Compute the values in order, with the loads and stores that so many registers call for."""
        fresh = count(FIRST_VIRTUAL).__next__
        known = dict.fromkeys((*before.in_registers, *before.in_memory, *order))
        number = {value: fresh() for value in known}
        value_of = {n: value for value, n in number.items()}
        code = [
            Instruction(_COMPUTE, (number[value],), tuple(number[v] for v in self.operands(value)))
            for value in order
        ]
        result = fit(
            code,
            registers,
            {number[value] for value in before.in_memory},
            fresh,
            [number[value] for value in before.in_registers],
            [number[value] for value in after.in_registers],
        )
        owed = set(after.in_memory) - set(before.in_memory)  # each is stored as soon as it exists
        steps = [RoundStep(Action.STORE, value) for value in before.in_registers if value in owed]
        spilled: dict[int, Value] = {}
        for instruction in result.instructions:
            if instruction.op is FETCH:
                steps.append(RoundStep(Action.LOAD, value_of[instruction.imm[0]]))
            elif instruction.op is RELOAD:
                steps.append(RoundStep(Action.LOAD, spilled[instruction.imm[0]]))
            elif instruction.op is SPILL:
                value = spilled[instruction.imm[0]] = value_of[instruction.src[0]]
                if value not in owed:
                    steps.append(RoundStep(Action.STORE, value))
            else:
                value = value_of[instruction.dst[0]]
                steps.append(RoundStep(Action.COMPUTE, value))
                if value in owed:
                    steps.append(RoundStep(Action.STORE, value))
        return steps
