"""Branches and calls."""

from ntt_gen.backend.listing import Label, Line
from ntt_gen.backend.selector.branches import Branches
from ntt_gen.targets.riscv.table import ZERO

BRANCH_REACH = 4096  # bytes, for a conditional branch


class RiscvBranches(Branches):
    def repeat(self, label: str, pointer: int, end: int, distance: int) -> list[Line]:
        if distance < BRANCH_REACH:
            return [self.make("bne", (), (pointer, end), symbol=label)]
        return [
            self.make("beq", (), (pointer, end), symbol=label + "_done"),
            self.make("jal", (ZERO,), symbol=label),
            Label(label + "_done"),
        ]
