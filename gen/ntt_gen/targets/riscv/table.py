"""The RV32IM instructions in use. Assemblers differ on pseudo-instructions: none here."""

from collections.abc import Callable, Iterator
from operator import add
from typing import Any

from ntt_gen.machine import relations
from ntt_gen.machine.effects import Access, Condition
from ntt_gen.machine.isa import Isa, Kind, Op, Shift, shifted, signed, unsigned

ZERO, RA, SP = 0, 1, 2

_TWO = "{d0}, {s0}, {s1}"
_BINARY: dict[str, Callable[[Any, Any], Any]] = {
    "add": lambda a, b: a + b,
    "and": lambda a, b: a & b,
    "or": lambda a, b: a | b,
    "xor": lambda a, b: a ^ b,
}
_BRANCHES: dict[str, Callable[[Any, Any], Any]] = {
    "beq": relations.equal,
    "bne": relations.unequal,
    "blt": relations.less,
    "bge": relations.not_less,
    "bltu": relations.below,
    "bgeu": relations.not_below,
}


def _rows() -> Iterator[Op]:
    for name, meaning in _BINARY.items():
        yield Op(name, f"{name} {_TWO}", meaning=meaning)
        yield Op(name + "i", name + "i {d0}, {s0}, {i0}", meaning=meaning)
    yield Op("sub", f"sub {_TWO}", meaning=lambda a, b: a - b)
    for name, kind in (("slli", "lsl"), ("srli", "lsr"), ("srai", "asr")):
        yield Op(name, name + " {d0}, {s0}, {i0}", Kind.SHIFT, lambda a, n, k=kind: shifted(a, Shift(k, n)))
    yield Op("lui", "lui {d0}, {i0}", meaning=lambda n: n << 12)
    yield Op("lui_symbol", "lui {d0}, %hi({symbol})")
    yield Op("addi_symbol", "addi {d0}, {s0}, %lo({symbol})")
    yield Op("auipc", "auipc {d0}, {i0}", meaning=lambda n, here: here + (n << 12), relative=True)
    yield Op("auipc_symbol", "auipc {d0}, %pcrel_hi({symbol})")
    yield Op("addi_relative_symbol", "addi {d0}, {s0}, %pcrel_lo({symbol})")  # the symbol labels the auipc
    yield Op("mul", f"mul {_TWO}", Kind.MULTIPLY, lambda a, b: a * b)
    yield Op("mulh", f"mulh {_TWO}", Kind.MULTIPLY, lambda a, b: signed(a) * signed(b) >> 32)
    yield Op("mulhu", f"mulhu {_TWO}", Kind.MULTIPLY, lambda a, b: unsigned(a) * unsigned(b) >> 32)
    yield Op("mulhsu", f"mulhsu {_TWO}", Kind.MULTIPLY, lambda a, b: signed(a) * unsigned(b) >> 32)
    for name, size, is_signed in (("lw", 4, False), ("lh", 2, True), ("lhu", 2, False), ("lbu", 1, False)):
        yield Op(
            name,
            name + " {d0}, {i0}({s0})",
            Kind.LOAD,
            access=Access(False, add),
            size=size,
            signed=is_signed,
        )
    for name, size in (("sw", 4), ("sh", 2), ("sb", 1)):
        yield Op(name, name + " {s0}, {i0}({s1})", Kind.STORE, outputs=0, access=Access(True, add), size=size)
    for name, taken in _BRANCHES.items():
        yield Op(
            name, name + " {s0}, {s1}, {symbol}", Kind.BRANCH, taken, outputs=0, condition=Condition(taken)
        )
    yield Op("jal", "jal {d0}, {symbol}", Kind.JUMP)
    yield Op("jalr", "jalr {d0}, {i0}({s0})", Kind.JUMP_REGISTER, destination=add)


ISA = RV32IM = Isa(
    name="riscv",
    ops={op.name: op for op in _rows()},
    registers=(
        *("zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1"),
        *(f"a{n}" for n in range(8)),
        *(f"s{n}" for n in range(2, 12)),
        *(f"t{n}" for n in range(3, 7)),
    ),
    arguments=tuple(range(10, 18)),
    # gp and tp belong to the platform: an interrupt handler may rely on them at any moment.
    allocatable=(*range(10, 18), 5, 6, 7, *range(28, 32), 8, 9, *range(18, 28), RA),
    preserved=frozenset([3, 4, 8, 9, *range(18, 28)]),
    sp=SP,
    link=RA,
    stack_align=16,
    offsets=range(-2048, 2048),
    narrow_syntax=lambda instruction: None,
    zero=ZERO,
)
