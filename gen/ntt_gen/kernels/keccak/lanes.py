"""Moves whole lanes between bytes in memory and the interleaved form.

A bit's place in a lane has six binary digits: one picks the word, and five the bit in it. Interleaving
rotates those digits. That is five exchanges of the word's digit with each of the others, from the highest
down, and an exchange trades fields of one width between the two words. In the other order they undo it.

Memory is reached in units of 4, 2 or 1 bytes. A narrow unit goes straight to the place where the exchanges of
its own width and more would leave it: the units of a lane go to its two words in turn.
"""

from ntt_gen.backend.ir import Block
from ntt_gen.backend.procedure import BasicBlock
from ntt_gen.backend.selector import selector_for
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Shift
from ntt_gen.spec.codec import LANE_BYTES

WordPair = tuple[int, int]  # its two words

_WIDTHS = (16, 8, 4, 2, 1)  # of the fields that each exchange trades


def fastest_unit(target: Target) -> int:
    """Where every shift is an instruction, moving halfwords costs no more than trading halves."""
    return 4 if selector_for(Block(target)).shifts_operands else 2


def load_state(block: BasicBlock, base: int, offset: int) -> WordPair:
    return block.load(base, offset, "state"), block.load(base, offset + 4, "state")


def read_plain(block: BasicBlock, base: int, offset: int, space: str, unit: int) -> WordPair:
    """The even and odd bits of the plain lane at that address, which is a multiple of the unit."""

    def gathered(first: int) -> int:
        word = None
        for k, at in enumerate(range(first, LANE_BYTES, 2 * unit)):
            piece = block.load(base, offset + at, space, unit)
            word = block.select.merge(word, piece, Shift("lsl", 8 * unit * k))
        assert word is not None
        return word

    lane = gathered(0), gathered(unit)
    for width in _widths_within(unit):
        lane = _traded(block, lane, width)
    return lane


def write_plain(block: BasicBlock, lane: WordPair, base: int, offset: int, space: str, unit: int) -> None:
    """The inverse of `read_plain`."""
    for first, word in zip((0, unit), separated(block, lane, unit), strict=True):
        for k, at in enumerate(range(first, LANE_BYTES, 2 * unit)):
            block.store(block.select.shift("lsr", word, 8 * unit * k), base, offset + at, space, unit)


def separated(block: BasicBlock, lane: WordPair, unit: int) -> WordPair:
    """From an interleaved lane, the word of its even units and that of its odd ones."""
    for width in reversed(_widths_within(unit)):
        lane = _traded(block, lane, width)
    return lane


def _widths_within(unit: int) -> list[int]:
    return [width for width in _WIDTHS if width < 8 * unit]


def _traded(block: BasicBlock, lane: WordPair, width: int) -> WordPair:
    return block.select.trade_halves(*lane) if width == 16 else block.select.trade_fields(*lane, width)
