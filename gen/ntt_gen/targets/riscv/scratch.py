"""What a called function may leave its data in, beside the integer registers."""

from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Instruction


def cleared(target: Target, zero: int) -> list[Instruction]:
    """RV32IM has no flags and no other registers."""
    return []
