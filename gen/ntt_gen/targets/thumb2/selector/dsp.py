"""What the DSP extension adds: high words that accumulate and round, and 16-bit lanes."""

from ntt_gen.backend.ir import Block
from ntt_gen.backend.selector.lanes import Lane, PackedLanes
from ntt_gen.machine.isa import Shift
from ntt_gen.targets.thumb2.selector.arithmetic import Thumb2Arithmetic
from ntt_gen.targets.thumb2.selector.fields import Thumb2Fields

HALVES = "bt"  # how a mnemonic names lanes 0 and 1


def multiply_add(
    block: Block, plain: str, accumulating: str, left: int, right: int, total: int | None
) -> int:
    """Each product of the extension comes in two forms: one alone, and one that adds a total."""
    return block.emit(plain, left, right) if total is None else block.emit(accumulating, left, right, total)


def rounded_high(block: Block, left: int, right: int, total: int | None) -> int:
    """total + round(left * right / 2^32)."""
    return multiply_add(block, "smmulr", "smmlar", left, right, total)


def word_by_lane(block: Block, word: int, lane: Lane, total: int | None) -> int:
    """total + floor(word * lane / 2^16)."""
    half = HALVES[lane.number]
    return multiply_add(block, "smulw" + half, "smlaw" + half, word, lane.register, total)


def dot_suffixes(sign: int, crossed: bool) -> tuple[str, str]:
    """How a mnemonic says whether two products are added, and whether the lanes are exchanged."""
    return "a" if sign > 0 else "s", "x" if crossed else ""


class DspArithmetic(Thumb2Arithmetic):
    def high(self, left: int, right: int, total: int | None = None) -> int:
        return multiply_add(self.block, "smmul", "smmla", left, right, total)

    def fraction_nearest(self, fraction: int, factor: int, total: int | None = None) -> int:
        return rounded_high(self.block, fraction, self.constant(factor, "q"), total)


class DspFields(Thumb2Fields):
    def trade_halves(self, first: int, second: int) -> tuple[int, int]:
        lanes = DspLanes(self.block)
        return lanes.pack(Lane(first, 0), Lane(second, 0)), lanes.pack(Lane(first, 1), Lane(second, 1))


class DspLanes(PackedLanes):
    def __init__(self, block: Block) -> None:
        self.block = block

    def add(self, left: int, right: int, sign: int = 1) -> int:
        return self.block.emit("uadd16" if sign > 0 else "usub16", left, right)

    def pack(self, low: Lane, high: Lane) -> int:
        if low.number == 0:
            raised = None if high.number else Shift("lsl", 16)
            return self.block.emit("pkhbt", low.register, high.register, shift=raised)
        top = high.register if high.number else self.block.emit("lsl", high.register, imm=(16,))
        return self.block.emit("pkhtb", top, low.register, shift=Shift("asr", 16))

    def multiply(self, left: Lane, right: Lane, total: int | None = None) -> int:
        which = HALVES[left.number] + HALVES[right.number]
        return multiply_add(self.block, "smul" + which, "smla" + which, left.register, right.register, total)

    def dot(self, left: int, right: int, total: int | None, crossed: bool = False, sign: int = 1) -> int:
        letter, suffix = dot_suffixes(sign, crossed)
        return multiply_add(self.block, f"smu{letter}d{suffix}", f"sml{letter}d{suffix}", left, right, total)
