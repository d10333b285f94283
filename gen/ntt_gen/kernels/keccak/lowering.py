"""Steps to instructions on virtual registers."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ntt_gen.backend.listing import Line
from ntt_gen.backend.procedure import BasicBlock
from ntt_gen.kernels.keccak.model import LETTERS, TABLE, Gate
from ntt_gen.kernels.keccak.steps import Action, Rounds, RoundStep, Value
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Instruction, Shift
from ntt_gen.spec.codec import LANE_BYTES


class Home(NamedTuple):
    """Where a value is kept in memory."""

    base: int  # a register
    offset: int
    space: str  # for the scheduler


def legend(lines: Iterable[Line]) -> str:
    """Defines each symbol in the comments of this code."""
    names = {line.note for line in lines if isinstance(line, Instruction) and line.note} - {TABLE}
    letters = {name.rpartition("_")[2][0] for name in names}
    meanings = "; ".join(f"{letter}: {meaning}" for letter, meaning in LETTERS.items() if letter in letters)
    sentences = [
        "Comments name a word by a letter, the lane's x and y (or the column's x), and its word 0 or 1.",
        f"{meanings}; {TABLE}: the pointer to the round constants.",
    ]
    if any(name.endswith("<") for name in names):
        sentences.append("< and > mark the two shifts that a rotated word is made of.")
    if any(name.startswith("in_") for name in names):
        sentences.append("in_ and out_ mark the caller's words, of which the loop keeps the complements.")
    return " ".join(sentences)


class Lowering(BasicBlock):
    """`frames` has the frames of the values that arrive, and `wanted` those that computed values must get.

    The table pointer is taken to point at the constant of round `first_round`.
    """

    def __init__(
        self,
        target: Target,
        rounds: Rounds,
        home: Callable[[Value], Home],
        first_round: int,
        frames: Mapping[Value, int],
        wanted: Mapping[Value, int],
    ) -> None:
        super().__init__(target)
        self.rounds, self.home, self.first_round = rounds, home, first_round
        self.frames, self.wanted = dict(frames), wanted
        self.names: dict[Value, int] = {}  # the latest virtual register of each value

    def run(self, steps: Iterable[RoundStep]) -> None:
        for action, value in steps:
            if action is Action.STORE:
                self.store(self.names[value], *self.home(value))
            elif action is Action.LOAD:
                self.names[value] = self.load(*self.home(value))
            else:
                self.names[value] = self._compute(value)
            self.note(value.name)

    def _compute(self, value: Value) -> int:
        gate, _, amount = self.rounds.node(value)
        sources = [self.names[operand] for operand in self.rounds.operands(value)]
        if gate is Gate.CONSTANT:
            return self.load(sources[0], LANE_BYTES * (value.round - self.first_round) + 4 * amount, "table")
        if gate is Gate.NOT:
            return self.select.bit_not(*sources)
        if gate in (Gate.LEFT, Gate.RIGHT):
            return self.select.shift("lsl" if gate is Gate.LEFT else "lsr", sources[0], amount)
        return self._rotating(value, sources) if self.select.rotates_operands else self._binary(gate, sources)

    def _binary(self, gate: Gate, sources: list[int], shift: Shift | None = None) -> int:
        select = self.select
        operations = {
            Gate.XOR: select.bit_xor,
            Gate.AND: select.bit_and,
            Gate.OR: select.bit_or,
            Gate.AND_NOT: select.and_not,
        }
        return operations[gate](sources[0], sources[1], shift)

    def _rotating(self, value: Value, sources: list[int]) -> int:
        gate, uses, _ = self.rounds.node(value)
        operands = zip(self.rounds.operands(value), uses, strict=True)
        frames = [(self.frames.get(operand, 0) + use.turn) % 32 for operand, use in operands]
        # With no frame asked for, 0 is the likeliest to save a rotation later.
        preferred = self.wanted.get(value, 0)
        if gate is Gate.XOR and frames[0] != preferred and frames[1] == preferred:
            frames.reverse()
            sources.reverse()
        distance = (frames[0] - frames[1]) % 32
        shift = Shift("ror", distance) if distance else None
        result = self._binary(gate, sources, shift)
        self.frames[value] = self.wanted.get(value, frames[0])
        if self.frames[value] != frames[0]:
            self.note(value.name)
            result = self.select.shift("ror", result, (self.frames[value] - frames[0]) % 32)
        return result
