"""Checks on a trace: instructions, stack, memory bounds and alignment."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ntt_gen.errors import CheckError
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Kind
from ntt_gen.verify.engine import STACK
from ntt_gen.verify.instructions import objection
from ntt_gen.verify.trace import Trace

# Between calls, Arm's convention asks only for word alignment. RISC-V's never relaxes.
_SP_ALIGN_THROUGHOUT = {"thumb2": 4, "riscv": 16}


class Region(NamedTuple):
    name: str
    start: int
    end: int
    writable: bool


def check_instructions(trace: Trace, target: Target, constant_time: bool) -> None:
    for address in trace.executed.tolist():
        step = trace.steps[address]
        reason = objection(step.instruction, target, constant_time)
        if reason:
            raise CheckError(f"`{step.text}` at {trace.image.locate(address)} {reason}")


def check_stack_pointer(trace: Trace) -> None:
    isa, values = trace.core.isa, trace.sp_values
    align = _SP_ALIGN_THROUGHOUT[isa.name]
    for wrong, fault in (
        (values % align != 0, f"leaves sp off its {align}-byte alignment"),
        ((values > values[0]) | (values < STACK), "moves sp out of the function's own stack"),
    ):
        if wrong.any():
            raise CheckError(f"{trace.describe(int(trace.sp_moments[wrong.argmax()]) - 1)} {fault}")
    public = [function.address for function in trace.image.functions if function.is_global]
    entries = np.flatnonzero(np.isin(trace.path, public))
    misaligned = entries[trace.sp_at(entries) % isa.stack_align != 0]
    if len(misaligned):
        raise CheckError(
            f"{trace.describe(int(misaligned[0]) - 1)} calls with sp off its {isa.stack_align}-byte alignment"
        )


def check_bounds(trace: Trace, regions: Sequence[Region]) -> None:
    """Each access is in one of the regions, or in the live part of the stack."""
    moment, address, size, is_store = trace.accesses
    top = trace.sp_values[0]
    # A push stores below the old sp, and a pop loads below the new one.
    floor = np.minimum(trace.sp_at(moment), trace.sp_at(moment + 1))
    allowed = (address >= floor) & (address + size <= top)
    for region in regions:
        allowed |= (
            (address >= region.start) & (address + size <= region.end) & (region.writable | (is_store == 0))
        )
    if allowed.all():
        return
    index = int(allowed.argmin())
    at, verb = int(address[index]), "stores to" if is_store[index] else "loads from"
    section = trace.image.section_at(at)
    if STACK <= at < floor[index]:
        place = "the stack below sp, which an interrupt may overwrite"
    elif section and section.executable:
        place = "the code, which may be execute-only"
    elif section and section.writable:
        place = "static data, so that the function is not reentrant"
    else:
        nearest = min(regions, key=lambda region: max(region.start - at, at - region.end))
        inside = nearest.start <= at <= nearest.end - size[index]
        place = f"byte {at - nearest.start} of {nearest.name}, " + (
            "which is read-only" if inside else "out of bounds"
        )
        if at >= STACK:
            place = "the caller's stack, out of bounds"
    raise CheckError(f"{trace.describe(int(moment[index]))} {verb} {place}")


def check_alignment(trace: Trace) -> None:
    moment, address, size, _ = trace.accesses
    wrong: NDArray[np.bool_] = address % np.minimum(size, 4) != 0
    if trace.core.unaligned_words:
        at = trace.path[moment]
        ops = {a: trace.steps[a].instruction.op for a in np.unique(at[wrong]).tolist()}
        wrong &= ~np.isin(
            at, [a for a, op in ops.items() if op.kind in (Kind.LOAD, Kind.STORE) and not op.feature]
        )
    if wrong.any():
        index = wrong.argmax()
        raise CheckError(
            f"{trace.describe(int(moment[index]))} is misaligned: it uses an address that is "
            f"{address[index] % 4} mod 4, which faults on {trace.core.name}"
        )
