"""What every part of a selector stands on."""

from abc import ABC
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ntt_gen.backend.ir import Block


class Part(ABC):  # noqa: B024 - its subclasses declare the operations
    def __init__(self, block: "Block", constant_time: bool) -> None:
        self.block, self.target, self.control = block, block.target, block.control
        self.constant_time = constant_time
        self.constant = block.constant
        self.emit = block.emit  # a row of the table, by name: this is for the ISA's own folder
