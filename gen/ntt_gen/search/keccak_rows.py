"""Between a Keccak plan and the rows that the annealer works on."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from ntt_gen.backend.procedure import BasicBlock
from ntt_gen.backend.selector import control_for
from ntt_gen.kernels.keccak.model import TABLE, Gate, Use
from ntt_gen.kernels.keccak.plan import TURN_REGISTERS, Plan, parsed, rotates_for_free, spelled
from ntt_gen.kernels.keccak.steps import Action, Live, Rounds, Step, Value
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Instruction
from ntt_gen.machine.timing import Clock
from ntt_gen.search import keccak_loop
from ntt_gen.search.keccak_loop import (
    ADD,
    LAPS,
    LOAD,
    LOGIC,
    NONE,
    SHIFT,
    STORE,
    TABLE_LOAD,
    Integers,
    Machine,
    Rows,
)

_ACTIONS = {LOAD: Action.LOAD, STORE: Action.STORE}
_KINDS = {Gate.LEFT: SHIFT, Gate.RIGHT: SHIFT, Gate.CONSTANT: TABLE_LOAD}


def machine_of(target: Target, registers: int, looping: bool = True) -> Machine:
    """The annealer's tables, read off the core's own timing rules."""
    spell = control_for(target)

    def instruction(kind: int, dst: int, src: int) -> Instruction:
        if kind in (LOAD, TABLE_LOAD):
            return spell.load(dst, src if kind == TABLE_LOAD else 0, 0, None)
        if kind == STORE:
            return spell.store(src, 0, 0, None)
        block = BasicBlock(target)
        block.select.shift("lsl", src, 1) if kind == SHIFT else block.select.bit_xor(src, src)
        block.instructions[0].dst = (dst,)
        return block.instructions[0]

    def last_cycles(earlier: int, later: int, depends: bool, gap: int) -> int:
        clock = Clock(target.core)
        clock.issue(instruction(earlier, 1, 2), address=0)
        for _ in range(gap):
            clock.issue(instruction(LOGIC, 3, 2))
        return clock.issue(instruction(later, 4, 1 if depends else 2), address=0 if depends else 4)

    kinds = range(ADD + 1)
    near = [[[last_cycles(a, b, depends, 0) for depends in (False, True)] for b in kinds] for a in kinds]
    far = [[last_cycles(a, b, True, 1) for b in kinds] for a in kinds]
    stalls = [[far[a][b] * (far[a][b] > last_cycles(a, b, False, 1)) for b in kinds] for a in kinds]
    return Machine(registers, registers - TURN_REGISTERS * looping, np.array(near), np.array(stalls))


class Translator:
    """The annealer sees each parity as one variable `c`, to which five steps add a word each."""

    def __init__(self, target: Target, plan: Plan) -> None:
        self.plan, self.graph = plan, plan.graph(target)
        self.names = [TABLE, *(name for name in self.graph if name[0] != "p")]
        self.numbers = {name: number for number, name in enumerate(self.names)}
        self.edges = np.array([keccak_loop.ARRIVES_STORED * (name == TABLE) for name in self.names])
        products = tuple(name for name in self.graph if name[0] == "t") if rotates_for_free(target) else ()
        # The second operand of each product: chi's input, and the output that can stand in for it.
        plain, reusing = (replace(plan, reusing=names).graph(target) for names in ((), products))
        self.choices = {name: (plain[name].uses[1], reusing[name].uses[1]) for name in products}

    def _variable(self, use: Use, number: int) -> int:
        name = "c" + use.name[1:3] if use.name[0] == "p" else use.name
        return LAPS * self.numbers[name] + number - use.age

    def rows(self) -> Rows:
        rows = []
        for action, (name, number) in parsed(self.plan.steps):
            own = self._variable(Use(name), number)
            if action is not Action.COMPUTE:
                moved = (LOAD, own, NONE) if action is Action.LOAD else (STORE, NONE, own)
                rows.append([*moved, NONE, 0, 0, NONE, name == TABLE, 0])
                continue
            gate, uses, _ = self.graph[name]
            sources = [self._variable(use, number) for use in uses]
            if name[0] in "pc":
                rows += [[ADD, own, word, NONE, 0, 0, NONE, False, 0] for word in sources if word != own]
                continue
            others = [self._variable(use, number) for use in self.choices.get(name, ()) if use != uses[1]]
            kind, pinned = _KINDS.get(gate, LOGIC), name[0] not in "dq"
            rows.append([kind, own, *[*sources, NONE][:2], 0, 0, [*others, NONE][0], pinned, 0])
        return np.array(rows, np.int16)

    def _value(self, variable: int) -> Value:
        return Value(self.names[variable // LAPS], variable % LAPS)

    def plan_of(self, rows: Rows) -> Plan:
        listed = rows.tolist()
        steps: dict[int, Step] = {}
        added: dict[str, list[Value]] = defaultdict(list)
        reusing = []

        def latest(value: Value) -> Value:
            """The model's name for a parity as it now stands."""
            words = added[value.name[1:]] if value.name[0] == "c" else ()
            if len(words) == 1:
                return Value(words[0].name, value.round - 1)
            return Value(f"p{value.name[1:]}{len(words)}", value.round) if 1 < len(words) < 5 else value

        def subject(row: list[int]) -> Value:
            return self._value(row[keccak_loop.FIRST if row[keccak_loop.KIND] == STORE else keccak_loop.DST])

        # A value meets the steps of the round after before those of its own.
        for at, row in sorted(enumerate(listed), key=lambda item: -subject(item[1]).round):
            kind, value = row[keccak_loop.KIND], subject(row)
            if kind == ADD:
                added[value.name[1:]].append(self._value(row[keccak_loop.FIRST]))
                if len(added[value.name[1:]]) == 1:
                    continue
            if value.name in self.choices and self._value(row[keccak_loop.SECOND]).name[0] in "ae":
                reusing.append(value.name)
            steps[at] = Step(_ACTIONS.get(kind, Action.COMPUTE), latest(value))
        return replace(
            self.plan,
            reusing=tuple(sorted(reusing)),
            parities={column: "".join(word.name[2] for word in added[column]) for column in sorted(added)},
            steps=spelled(steps[at] for at in sorted(steps)),
        )


class StraightTranslator:
    """For the steps before or after the loop, where each value has a name of its own."""

    def __init__(self, rounds: Rounds, steps: Sequence[Step], before: Live, after: Live) -> None:
        self.values = list(dict.fromkeys([*(value for _, value in steps), *before.in_registers]))
        variable = {value: LAPS * number + 1 for number, value in enumerate(self.values)}
        flags = (
            keccak_loop.ARRIVES,
            keccak_loop.ARRIVES_STORED,
            keccak_loop.LEAVES,
            keccak_loop.LEAVES_STORED,
        )
        self.edges: Integers = np.array(
            [
                sum(flag for flag, members in zip(flags, (*before, *after), strict=True) if value in members)
                for value in self.values
            ]
        )
        rows = []
        for action, value in steps:
            if action is Action.COMPUTE:
                sources = [variable[operand] for operand in rounds.operands(value)]
                row = [_KINDS.get(rounds.node(value).gate, LOGIC), variable[value], *[*sources, NONE][:2]]
            elif action is Action.LOAD:
                row = [LOAD, variable[value], NONE, NONE]
            else:
                row = [STORE, NONE, variable[value], NONE]
            rows.append([*row, 0, 0, NONE, False, 0])
        self.rows: Rows = np.array(rows, np.int16)

    def steps_of(self, rows: Rows) -> list[Step]:
        return [
            Step(_ACTIONS.get(kind, Action.COMPUTE), self.values[(first if kind == STORE else dst) // LAPS])
            for kind, dst, first, *_ in rows.tolist()
        ]
