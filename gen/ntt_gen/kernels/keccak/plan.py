"""Plans: the order of one round's steps in the steady state of the loop. The search pins them in params/."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import msgspec

from ntt_gen.backend.ir import Block
from ntt_gen.backend.selector import selector_for
from ntt_gen.kernels.keccak.model import COLUMNS, ROWS, Graph, round_graph
from ntt_gen.kernels.keccak.steps import Action, Step, Value
from ntt_gen.machine.core import Target
from ntt_gen.spec.keccak import Layout

TURN_REGISTERS = 2  # the loop's own bookkeeping needs these free between two rounds

# Chi's products and outputs in an order that needs five registers: input 1 dies before input 4 is read.
_CHI_ORDER = ("t0", "a0", "t1", "a1", "t4", "a4", "t3", "a3", "t2", "a2")


@cache
def rotates_for_free(target: Target) -> bool:
    """Such a core has a graph of its own, with and-not, and with no node for a rotation."""
    return selector_for(Block(target)).rotates_operands


class Plan(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """`steps` has names of the model, each perhaps after `load:` or `store:`.

    They run from the end of one round's chi to the end of the next one's. That round is number 1; each `-` or
    `+` at the end of a name makes it a round earlier or later.
    """

    command: str = ""  # finds the plan again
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


def parsed(text: str) -> list[Step]:
    return [
        Step(Action(action), Value(name, 1 + laps.count("+") - laps.count("-")))
        for action, name, laps in re.findall(r"(?:(\w+):)?([\w<>]+)([+-]*)", text)
    ]


def spelled(steps: Iterable[Step]) -> str:
    return " ".join(
        f"{action.value}:".lstrip(":") + name + "+" * (number - 1) + "-" * (1 - number)
        for action, (name, number) in steps
    )


def row_goals(row: str, start: int = 0) -> list[str]:
    """One row of chi, from its word `start` on. `row` is the plane, then which word of the lanes."""
    return [f"{letter}{(int(x) + start) % 5}{row}" for letter, x in map(tuple, _CHI_ORDER)]


def plain_goals() -> list[str]:
    """A round in the textbook's order: all of theta's words, then chi row by row."""
    # Columns two apart share a parity, which can then be dropped early.
    effects = [f"d{column}" for column in sorted(COLUMNS, key=lambda c: 3 * int(c[0]) % 5)]
    return effects + [name for row in ROWS for name in row_goals(row)]


def pinned_plan(target: Target, layout: Layout, registers: int) -> Plan | None:
    """The core's plan with the most registers that fit, or else with the fewest."""
    plans = [plan for plan in _pinned() if target.core.name in plan.cores and plan.layout is layout]
    return max(plans, key=lambda p: p.registers if p.registers <= registers else -p.registers, default=None)


@cache
def _pinned() -> list[Plan]:
    paths = sorted(files("ntt_gen.params").joinpath("plans").iterdir(), key=lambda path: path.name)
    return [msgspec.toml.decode(p.read_bytes(), type=Plan) for p in paths if p.name.startswith("keccak-")]
