"""The flags of APSR: how instructions set them, and the conditions that test them."""

from collections.abc import Callable, Sequence

from ntt_gen.machine import relations
from ntt_gen.machine.effects import LAST_OPERAND, RESULT, Condition, FlagUpdate
from ntt_gen.machine.isa import Instruction, Shift, unsigned

NAMES = ("N", "Z", "C", "V", "Q", "GE")  # GE is four bits, one for each byte lane
N, Z, C, V, Q, GE = range(64, 70)  # numbered after the registers

# In the order of their encodings, where each is followed by its opposite.
CONDITIONS = (
    Condition(lambda z: z, (Z,), "eq"),
    Condition(lambda z: not z, (Z,), "ne"),
    Condition(lambda c: c, (C,), "cs"),
    Condition(lambda c: not c, (C,), "cc"),
    Condition(lambda n: n, (N,), "mi"),
    Condition(lambda n: not n, (N,), "pl"),
    Condition(lambda v: v, (V,), "vs"),
    Condition(lambda v: not v, (V,), "vc"),
    Condition(lambda c, z: c and not z, (C, Z), "hi"),
    Condition(lambda c, z: z or not c, (C, Z), "ls"),
    Condition(lambda n, v: n == v, (N, V), "ge"),
    Condition(lambda n, v: n != v, (N, V), "lt"),
    Condition(lambda z, n, v: not z and n == v, (Z, N, V), "gt"),
    Condition(lambda z, n, v: z or n != v, (Z, N, V), "le"),
)

Updates = tuple[FlagUpdate, ...]
Rule = Callable[[Instruction], Sequence[FlagUpdate]]

_SIGN_AND_ZERO = (
    FlagUpdate(N, relations.is_negative, (RESULT,)),
    FlagUpdate(Z, relations.is_zero, (RESULT,)),
)


def of_result(_: Instruction) -> Updates:
    return _SIGN_AND_ZERO


def of_sum(instruction: Instruction) -> Updates:
    inputs = (instruction.src[0], LAST_OPERAND, *instruction.op.reads_flags)
    carry = FlagUpdate(C, relations.sum_carries, inputs)
    return (*_SIGN_AND_ZERO, carry, FlagUpdate(V, relations.sum_overflows, inputs))


def of_difference(instruction: Instruction) -> Updates:
    return _of_difference(instruction.src[0], LAST_OPERAND)


def of_reversed_difference(instruction: Instruction) -> Updates:
    return _of_difference(LAST_OPERAND, instruction.src[0])


def _of_difference(*inputs: int) -> Updates:
    carry = FlagUpdate(C, relations.not_below, inputs)
    return (*_SIGN_AND_ZERO, carry, FlagUpdate(V, relations.difference_overflows, inputs))


def of_borrowing(instruction: Instruction) -> Updates:
    """A subtraction with carry adds the complement."""
    inputs = (instruction.src[0], LAST_OPERAND, C)
    carry = FlagUpdate(C, lambda a, b, c: relations.sum_carries(a, ~b, c), inputs)
    overflow = FlagUpdate(V, lambda a, b, c: relations.sum_overflows(a, ~b, c), inputs)
    return (*_SIGN_AND_ZERO, carry, overflow)


def of_saturation(saturates: Callable[..., bool], *inputs: int) -> Updates:
    """Once set, Q stays set."""
    return (FlagUpdate(Q, lambda q, *values: q or saturates(*values), (Q, *inputs)),)


def of_logic(instruction: Instruction) -> Updates:
    """The carry comes from the shift of the last operand. With no shift, it stays as it was."""
    if instruction.shift:
        return of_shift(instruction.src[-1], instruction.shift)
    if instruction.imm and _is_rotated_byte(unsigned(instruction.imm[0])):
        return (*_SIGN_AND_ZERO, FlagUpdate(C, relations.is_negative, (LAST_OPERAND,)))
    return _SIGN_AND_ZERO


def of_shift(register: int, shift: Shift) -> Updates:
    last_out = 32 - shift.amount if shift.kind == "lsl" else shift.amount - 1
    return (*_SIGN_AND_ZERO, FlagUpdate(C, bit(last_out), (register,)))


def bit(position: int) -> Callable[[int], int]:
    return lambda word: word >> position & 1


def _is_rotated_byte(immediate: int) -> bool:
    """The other immediates are a plain byte, or a byte repeated."""
    return immediate > 0xFF and immediate >> 16 != immediate & 0xFFFF
