"""Plans: the order of one round's steps in the steady state of the loop. The search pins them in params/."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import msgspec

from ntt_gen.backend.ir import Block
from ntt_gen.backend.selector import selector_for
from ntt_gen.kernels.keccak.model import COLUMNS, ROWS, Graph, round_graph
from ntt_gen.kernels.keccak.steps import Action, Rounds, RoundStep, Value, computed
from ntt_gen.machine.core import Target
from ntt_gen.spec.keccak import Layout

TURN_REGISTERS = 2  # the loop's own bookkeeping needs these free between two rounds

# Chi's products and outputs in an order that needs five registers: input 1 dies before input 4 is read.
_CHI_ORDER = (0, 1, 4, 3, 2)
_STEP = re.compile(r"(?:(load|store):)?([\w<>]+)([+-]*)")


@cache
def rotates_for_free(target: Target) -> bool:
    """Such a core has a graph of its own, with and-not, and with no node for a rotation."""
    return selector_for(Block(target)).rotates_operands


class Plan(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """`steps` has names of the model, each perhaps after `load:` or `store:`.

    They run from the end of one round's chi to the end of the next one's. That round is number 1; each `-` or
    `+` at the end of a name makes it a round earlier or later.
    """

    command: str = ""  # that found it
    cores: tuple[str, ...] = ()
    layout: Layout
    registers: int
    complemented: tuple[str, ...] = ()
    reusing: tuple[str, ...] = ()
    parities: dict[str, str] = {}  # for each column and word, its planes in the order that they are added
    steps: str
    way_in: str = ""  # the steps before and after the loop; left out, they follow the loop's order
    way_out: str = ""

    def graph(self, target: Target) -> Graph:
        parities = {column: [int(y) for y in planes] for column, planes in self.parities.items()}
        return round_graph(self.layout, rotates_for_free(target), self.complemented, parities, self.reusing)

    def suits(self, target: Target) -> bool:
        """Whether its steps make a whole round of the core's graph. A stale plan's do not."""
        rounds, steps = Rounds(self.graph(target)), parsed(self.steps)
        if sorted(value.name for value in computed(steps)) != sorted(rounds.graph):
            return False
        live = rounds.live_in(steps)
        can_loop = len(live.in_registers) + TURN_REGISTERS <= self.registers
        return can_loop and rounds.allows(steps, self.registers, live, live.handed_on())


def parsed(text: str) -> list[RoundStep]:
    return [
        RoundStep(Action(action), Value(name, 1 + signs.count("+") - signs.count("-")))
        for action, name, signs in _STEP.findall(text)
    ]


def spelled(steps: Iterable[RoundStep]) -> str:
    words = []
    for action, (name, number) in steps:
        prefix = "" if action is Action.COMPUTE else f"{action.value}:"
        signs = "+" * (number - 1) if number > 1 else "-" * (1 - number)
        words.append(prefix + name + signs)
    return " ".join(words)


def row_goals(row: str, start: int = 0) -> list[str]:
    """One row of chi, from its word `start` on. `row` is the plane, then which word of the lanes."""
    return [f"{letter}{(x + start) % 5}{row}" for x in _CHI_ORDER for letter in "ta"]


def plain_goals() -> list[str]:
    """A round in the textbook's order: all of theta's words, then chi row by row."""
    # Columns two apart share a parity, which can then be dropped early.
    effects = [f"d{column}" for column in sorted(COLUMNS, key=lambda c: 3 * int(c[0]) % 5)]
    return effects + [name for row in ROWS for name in row_goals(row)]


def plans_for(target: Target, layout: Layout, registers: int) -> list[Plan]:
    """The core's own plan: that with the most registers that fit, or else with the fewest.

    If it has none, or they are stale, then all those of other cores that suit it.
    """
    plans = [plan for plan in pinned_plans() if plan.layout is layout]
    own = [plan for plan in plans if target.core.name in plan.cores]
    own.sort(key=lambda plan: (plan.registers > registers, abs(plan.registers - registers)))
    if found := next((plan for plan in own if plan.suits(target)), None):
        return [found]
    return [plan for plan in plans if plan.suits(target)]


@cache
def pinned_plans() -> list[Plan]:
    paths = sorted(files("ntt_gen.params").joinpath("plans").iterdir(), key=lambda path: path.name)
    return [msgspec.toml.decode(p.read_bytes(), type=Plan) for p in paths if p.name.startswith("keccak-")]
