"""Chooses ARMv7-M's instructions."""

from functools import cached_property

from ntt_gen.backend.ir import Block
from ntt_gen.backend.selector import Control, Selector
from ntt_gen.targets.thumb2.selector.arithmetic import Thumb2Arithmetic
from ntt_gen.targets.thumb2.selector.branches import Thumb2Branches
from ntt_gen.targets.thumb2.selector.dsp import DspArithmetic, DspFields, DspLanes
from ntt_gen.targets.thumb2.selector.fields import Thumb2Fields
from ntt_gen.targets.thumb2.selector.logic import Thumb2Logic
from ntt_gen.targets.thumb2.selector.moves import Thumb2Moves


class Thumb2Control(Thumb2Branches, Thumb2Moves, Control):
    pass


class Thumb2Selector(Thumb2Arithmetic, Thumb2Fields, Thumb2Logic, Selector):
    pass


class DspSelector(DspArithmetic, DspFields, Thumb2Selector):
    has_lanes = True

    @cached_property
    def lanes(self) -> DspLanes:
        return DspLanes(self.block)


control = Thumb2Control


def selector(block: Block, constant_time: bool) -> Thumb2Selector:
    kind = DspSelector if "dsp" in block.target.core.features else Thumb2Selector
    return kind(block, constant_time)
