"""Steps to instructions on virtual registers."""

from collections.abc import Callable, Iterable, Mapping

from ntt_gen.backend.procedure import BasicBlock
from ntt_gen.kernels.keccak.model import Gate
from ntt_gen.kernels.keccak.steps import Action, Rounds, Step, Value
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Shift

Home = tuple[int, int, str]  # a base register, an offset, and the space for the scheduler

LEGEND = (
    "Comments name a word by a letter, the lane's x and y (or the column's x), and the lane's word 0 or 1: "
    "a is the state, p and c a column's partial and whole parity, d what theta adds to a column, b the state "
    "after theta, r after rho and pi, t chi's product, e lane (0, 0) before iota, and k iota's constant."
)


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

    def run(self, steps: Iterable[Step]) -> None:
        for action, value in steps:
            if action is Action.STORE:
                self.store(self.names[value], *self.home(value))
            else:
                self.names[value] = (
                    self.load(*self.home(value)) if action is Action.LOAD else self._compute(value)
                )
            self.note(value.name)

    def _compute(self, value: Value) -> int:
        gate, _, amount = self.rounds.node(value)
        sources = [self.names[operand] for operand in self.rounds.operands(value)]
        if gate is Gate.CONSTANT:
            return self.load(sources[0], 8 * (value.round - self.first_round) + 4 * amount, "table")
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
        if gate is Gate.XOR and frames[0] != self.wanted.get(value, 0) == frames[1]:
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
