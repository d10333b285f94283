"""Branches and calls."""

from abc import abstractmethod

from ntt_gen.backend.listing import Line
from ntt_gen.backend.selector.moves import Moves


class Branches(Moves):
    @abstractmethod
    def repeat(self, label: str, pointer: int, end: int, distance: int) -> list[Line]:
        """Branch back `distance` bytes to the label, unless the pointer has reached the end."""
