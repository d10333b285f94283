"""Branches and calls."""

from ntt_gen.backend.listing import Line
from ntt_gen.backend.selector.branches import Branches


class Thumb2Branches(Branches):
    def repeat(self, label: str, pointer: int, end: int, distance: int) -> list[Line]:
        return [self.make("cmp", (), (pointer, end)), self.make("bne", (), symbol=label)]
