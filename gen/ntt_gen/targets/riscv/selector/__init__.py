"""Chooses RV32IM's instructions."""

from ntt_gen.backend.selector import Control, Selector
from ntt_gen.targets.riscv.selector.arithmetic import RiscvArithmetic
from ntt_gen.targets.riscv.selector.branches import RiscvBranches
from ntt_gen.targets.riscv.selector.fields import RiscvFields
from ntt_gen.targets.riscv.selector.logic import RiscvLogic
from ntt_gen.targets.riscv.selector.moves import RiscvMoves


class RiscvControl(RiscvBranches, RiscvMoves, Control):
    pass


class RiscvSelector(RiscvArithmetic, RiscvFields, RiscvLogic, Selector):
    pass


control, selector = RiscvControl, RiscvSelector
