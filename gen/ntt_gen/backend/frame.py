"""Wraps finished code in the calling convention, and picks its encodings."""

from collections.abc import Sequence

from ntt_gen.backend.listing import Comment, Function, Line, Table
from ntt_gen.backend.selector import control_for
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Instruction, Isa, Kind
from ntt_gen.machine.timing import sequence_cycles
from ntt_gen.spec.strategy import Goal


def cycles(target: Target, lines: Sequence[Line], taken: bool = True) -> int:
    """The cycles of one run through the lines."""
    return sequence_cycles(target.core, (line for line in lines if isinstance(line, Instruction)), taken)


def choose_encodings(isa: Isa, lines: Sequence[Line], goal: Goal) -> None:
    """Use 16-bit forms: all for size; for speed only in pairs, which keeps the 32-bit ones aligned."""
    flags_live = False
    unpaired: Instruction | None = None
    for line in lines:
        if not isinstance(line, Instruction):
            unpaired = unpaired if isinstance(line, Comment) else None
            continue
        line.narrow = line.op.always_narrow
        if flags_live or isa.narrow_syntax(line) is None:
            unpaired = None
        elif goal is Goal.SIZE:
            line.narrow = True
        elif unpaired:
            unpaired.narrow = line.narrow = True
            unpaired = None
        else:
            unpaired = line
        flags_live = line.op.sets_flags or (flags_live and line.op.kind is not Kind.BRANCH)


def finish(
    target: Target,
    body: Sequence[Line],
    local_bytes: int,
    goal: Goal,
    tables: Sequence[Table] = (),
    body_cycles: int = 0,
    notes: Sequence[str] = (),
) -> Function:
    """`body` runs on physical registers, owns `local_bytes` from sp up, and ends by falling through."""
    written = {register for line in body if isinstance(line, Instruction) for register in line.dst}
    enter, leave, depth = control_for(target).frame(written, local_bytes)
    lines = (*enter, *body, *leave)
    choose_encodings(target.core.isa, lines, goal)
    return Function(lines, tuple(tables), depth, body_cycles + cycles(target, enter + leave), tuple(notes))
