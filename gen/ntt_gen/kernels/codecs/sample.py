"""Rejection sampling of public data, straight from a Keccak state: its bytes never reach memory."""

from collections.abc import Iterator
from functools import cache

from ntt_gen.backend import frame
from ntt_gen.backend.assign import assign
from ntt_gen.backend.dialect import dialect
from ntt_gen.backend.listing import Function, Label, Line
from ntt_gen.backend.schedule import schedule
from ntt_gen.kernels.codecs.fields import Reader
from ntt_gen.kernels.keccak.lanes import MASKS, Lanes, Pair
from ntt_gen.kernels.keccak.speller import has_shifter
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Instruction, Kind
from ntt_gen.spec.codec import LANE_BYTES, Sample
from ntt_gen.spec.strategy import Goal

_STEP = 3 * LANE_BYTES
_LOW_HALF = 0xFFFF


class _PlainLanes(Lanes):
    def plain(self, base: int, offset: int) -> Pair:
        """The two words of the lane that is interleaved at that address."""
        first, second = (self.load(base, offset + k, "state") for k in (0, 4))
        for width in (1, 2, 4, 8):
            first, second = self._trade(first, second, width)
        if self.shifter:
            return self._trade_halves(first, second)
        difference = self.mask(self.logic("xor", second, first, -16), _LOW_HALF)
        return self.logic("xor", first, difference, 16), self.logic("xor", second, difference)


def sample_function(contract: Sample, target: Target) -> Function:
    isa, spell, arm = target.core.isa, dialect(target), has_shifter(target)
    out, lanes, lanes_end, end = arguments = isa.arguments[:4]
    size, pool = contract.bits // 8, [register for register in target.registers if register not in arguments]
    constants = {word: pool.pop(0) for word in (contract.modulus, *(() if arm else (*MASKS, _LOW_HALF)))}
    modulus = constants[contract.modulus]

    # Each candidate is stored, for the scheduler's sake. The stores then become conditional.
    block = _PlainLanes(target, constants)
    lane = cache(lambda index: block.plain(lanes, LANE_BYTES * index))
    reader = Reader(block, 32, lambda index: lane(index // 2)[index % 2])
    for start in range(0, 8 * _STEP, contract.width):
        block.store(reader.field(start, contract.modulus.bit_length()), out, 0, "out", size)
    pool = pool[: 6 if arm else 8]
    code, _ = assign(schedule(block.instructions, target.core, len(pool), urgency=2), pool)

    def unless_below(first: int, second: int, label: str) -> list[Instruction]:
        if arm:
            return [spell.make("cmp", (), (first, second)), spell.make("bcs", (), symbol=label)]
        return [spell.make("bgeu", (), (first, second), symbol=label)]

    def kept(store: Instruction, label: str) -> Iterator[Line]:
        yield from unless_below(store.src[0], modulus, label)
        if arm:
            yield spell.make(store.op.name + "_post", (out,), store.src, size)
        else:
            yield from (store, *spell.offset(out, out, size, out))
        yield Label(label)

    lines: list[Line] = [
        step for word, register in constants.items() for step in spell.constant(register, word)
    ]
    lines.append(Label("lanes"))
    for number, instruction in enumerate(code):
        lines += kept(instruction, f"after{number}") if instruction.op.kind is Kind.STORE else [instruction]
    lines += [*spell.offset(lanes, lanes, _STEP, lanes), *unless_below(out, end, "done")]
    lines += [*spell.repeat("lanes", lanes, lanes_end, 0), Label("done")]
    return frame.finish(target, lines, 0, Goal.SPEED)
