"""What every part of a selector stands on."""

from abc import ABC
from collections import Counter
from itertools import count
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ntt_gen.backend.ir import Block


class Part(ABC):  # noqa: B024 - its subclasses declare the operations
    def __init__(self, block: "Block", constant_time: bool) -> None:
        self.block, self.target, self.control = block, block.target, block.control
        self.constant_time = constant_time
        self.constant = block.constant
        self.emit = block.emit  # a row of the table, by name: this is for the ISA's own folder
        self.turns = count(1)  # with which an idiom can alternate between two forms

    def cost(self) -> float:
        """What the block would add to other code, in plain instructions."""
        pipeline = self.target.core.pipeline
        return sum(pipeline.weight(i.op) for i in self.block.instructions) / pipeline.plain

    def throughput(self) -> float:
        """What the block would take if it were all that a loop did, in plain instructions."""
        pipeline = self.target.core.pipeline
        return pipeline.throughput(Counter(i.op for i in self.block.instructions)) / pipeline.plain
