"""Constant time for functions whose path depends on public lengths and pointers, whatever those are.

A replay follows one path. This follows both ways at every branch, knowing of each value only whether it is
public, until no new combination of instruction and knowledge turns up.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ntt_gen.errors import CheckError
from ntt_gen.machine.core import Target
from ntt_gen.machine.decode import Decoded, decode
from ntt_gen.machine.isa import Kind
from ntt_gen.targets.thumb2.table import ARMV7M, PC
from ntt_gen.verify.image import Image
from ntt_gen.verify.instructions import objection

_NZ, _CV = -1, -2  # Arm's flags, which stand among the registers
_CALLER = -1  # as an address to return to
_MOST_STATES = 200_000

Place = int | tuple[int]  # a register, or a word of the stack by its offset from sp on entry


class State(NamedTuple):
    pc: int
    sp: int
    # What is public: each place with the address to return to that it holds, or None.
    public: frozenset[tuple[Place, int | None]]


def prove_on_every_path(image: Image, target: Target, symbol: str, arguments: int) -> None:
    """The arguments themselves are public, and all that they point to is secret.

    It takes for granted that a store through an argument does not reach the function's own stack.
    """
    isa = target.core.isa
    known: dict[Place, int | None] = dict.fromkeys((*isa.arguments[:arguments], isa.sp))
    waiting = [State(image.function(symbol).address, 0, frozenset({**known, isa.link: _CALLER}.items()))]
    seen = set(waiting)
    while waiting:
        state = waiting.pop()
        decoded = decode(isa, image.read(state.pc, 4))
        try:
            fresh = {after for after in _successors(target, state, decoded) if after.pc != _CALLER} - seen
        except CheckError as error:
            raise CheckError(f"`{decoded.text}` at {image.locate(state.pc)} {error}") from None
        seen |= fresh
        waiting += sorted(fresh, key=lambda after: after.pc)
        if len(seen) > _MOST_STATES:
            raise CheckError("has too many paths for the proof of constant time")


def _successors(target: Target, state: State, decoded: Decoded) -> Iterator[State]:
    instruction, isa = decoded.instruction, target.core.isa
    op, src, dst = instruction.op, instruction.src, instruction.dst
    if reason := objection(instruction, target, constant_time=True):
        raise CheckError(reason)
    public, sp, following = dict(state.public), state.sp, state.pc + decoded.size
    if isa is not ARMV7M:
        public[0] = None  # the zero register
    before = dict(public)

    def copy(to: Place, source: Place | None) -> None:
        public.pop(to, None)
        if source is not None and source in before:
            public[to] = before[source]

    def require(registers: tuple[int, ...], use: str) -> None:
        if not all(register in before for register in registers):
            raise CheckError(f"is not constant-time: {use} depends on the data")

    def returning(register: int) -> int:
        if (address := public.get(register)) is None or any(instruction.imm):
            raise CheckError("jumps to an address that is not known to be a return address")
        return address

    targets = [following]
    if op.kind in (Kind.LOAD, Kind.STORE):
        require(src[-1:], "its address")
        offset = sp + instruction.imm[0] * (not op.writeback)
        word = op.size == 4 and offset % 4 == 0
        if op.kind is Kind.LOAD:
            copy(dst[0], (offset,) if src[-1] == isa.sp and word else None)
        elif src[-1] == isa.sp:
            copy((offset + op.size - 1 & -4,), None)
            copy((offset & -4,), src[0] if word else None)
    elif op.kind is Kind.STORE_MULTIPLE:
        sp -= 4 * len(src)
        for k, register in enumerate(src):
            copy((sp + 4 * k,), register)
    elif op.kind is Kind.LOAD_MULTIPLE:
        for k, register in enumerate(dst):
            copy(register, (sp + 4 * k,))
        sp += 4 * len(dst)
        targets = [returning(PC)] if PC in dst else targets
    elif op.kind is Kind.BRANCH:
        require(src or ((_NZ,) if op.name in ("beq", "bne", "bmi", "bpl") else (_NZ, _CV)), "the branch")
        targets.append(state.pc + (decoded.jump or 0))
    elif op.kind in (Kind.JUMP, Kind.JUMP_REGISTER):
        targets = [returning(src[0]) if src else state.pc + (decoded.jump or 0)]
        public |= dict.fromkeys(dst, following)
    elif op.size:
        raise CheckError("is an access that the proof of constant time does not follow")
    else:
        # A logical operation may leave the carry and overflow flags as they were.
        sets_all = op.name.startswith(("add", "sub", "cmp"))
        for register in (*dst, *[_NZ, _CV] * decoded.sets_flags):
            public.pop(register, None)
            if all(r in before for r in src) and (register != _CV or sets_all or _CV in before):
                public[register] = None
    if isa.sp in dst:
        if src != (isa.sp,) or not op.name.startswith(("add", "sub")) or instruction.imm[0] % 4:
            raise CheckError("moves sp by an amount that the proof of constant time does not follow")
        sp += instruction.imm[0] * (1 if op.name.startswith("add") else -1)
    return (State(pc, sp, frozenset(public.items())) for pc in targets)
