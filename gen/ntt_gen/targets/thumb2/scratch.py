"""What a called function may leave its data in, beside the integer registers: the flags and the FPU."""

from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Instruction
from ntt_gen.targets.thumb2.table import ISA

_FPU_SCRATCH = [ISA.registers.index(f"s{number}") for number in range(16)]


def cleared(target: Target, zero: int) -> list[Instruction]:
    """Copies the register `zero` into all of it. Only `msr` can clear Q, which any DSP product may set."""
    row = "msr_nzcvqg" if "dsp" in target.core.features else "msr_nzcvq"
    lines = [Instruction(ISA.ops[row], src=(zero,))]
    if target.fpu:
        lines += [Instruction(ISA.ops["vmov"], (register,), (zero,)) for register in _FPU_SCRATCH]
    return lines
