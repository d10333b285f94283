"""The functions around the permutation: bytes in and out, plain lanes, and wiping the stack."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import product

from ntt_gen.backend import frame
from ntt_gen.backend.assign import assign
from ntt_gen.backend.dialect import dialect, round_up
from ntt_gen.backend.listing import Comment, Function, Label, Line
from ntt_gen.backend.schedule import schedule
from ntt_gen.backend.spill import lifetimes, pressure
from ntt_gen.kernels.keccak.lanes import MASKS, Lanes
from ntt_gen.kernels.keccak.speller import Control, has_shifter
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Instruction
from ntt_gen.spec.keccak import STATE_BYTES
from ntt_gen.spec.strategy import Goal

GROUP = 4  # lanes in each iteration of the fast loop: the usual rates are one lane more than a multiple
_USUAL_ITERATIONS = 2


def fewest_registers(target: Target) -> int:
    """What the byte functions need: the arguments, two pointers, any masks, and four or five to work in."""
    return 10 if has_shifter(target) else 11 + len(MASKS)


class _Writer:
    """Lays out loops by their labels, and schedules and allocates the straight-line code between them."""

    def __init__(self, target: Target, taken: Sequence[int]) -> None:
        self.target, self.spell = target, dialect(target)
        self.pool = [register for register in target.registers if register not in taken]
        self.masks = {} if has_shifter(target) else {mask: self.pool.pop(0) for mask in MASKS}
        self.lines: list[Line] = []

    def load_masks(self) -> None:
        for mask, register in self.masks.items():
            self.lines += self.spell.constant(register, mask)

    def advance(self, register: int, amount: int) -> None:
        self.lines += self.spell.offset(register, register, amount, register)

    def block(self, fill: Callable[[Lanes], None]) -> None:
        lanes = Lanes(self.target, self.masks)
        fill(lanes)
        self.lines += min(self._versions(lanes.instructions), key=lambda pair: pair[0])[1]

    def _versions(self, code: Sequence[Instruction]) -> Iterator[tuple[int, list[Instruction]]]:
        """The code on more and more registers, each with a price that counts the saving of them."""
        isa, core = self.target.core.isa, self.target.core
        fewest = max(pressure(len(code), lifetimes(code).values()), default=0)
        for count, urgency in product(range(fewest, min(len(self.pool), fewest + 5) + 1), range(3)):
            if urgency == 0 or core.pipeline.has_latencies:
                done, _ = assign(schedule(code, core, count, urgency), self.pool[:count])
                saved = {r for i in done for r in i.dst if r in isa.preserved or r == isa.link}
                yield _USUAL_ITERATIONS * frame.cycles(self.target, done) + 2 * len(saved), done

    def loop(
        self, label: str, fill: Callable[[Lanes], None], step: int, pointers: Sequence[int], stop: int
    ) -> None:
        """Run the block and advance the pointers, until the first of them reaches `stop`."""
        self.lines.append(Label(label))
        self.block(fill)
        for pointer in pointers:
            self.advance(pointer, step)
        self.lines += self.spell.repeat(label, pointers[0], stop, 0)


def byte_function(target: Target, goal: Goal, absorb: bool) -> Function:
    """f(state, data, offset, length): single bytes up to a lane's edge, whole lanes, then single bytes."""
    return _ByteFunction(target, goal, absorb).function()


class _ByteFunction(_Writer):
    def __init__(self, target: Target, goal: Goal, absorb: bool) -> None:
        arguments = target.core.isa.arguments[:4]
        super().__init__(target, arguments)
        self.goal, self.absorb = goal, absorb
        self.state, self.data, self.offset, self.length = arguments
        self.at, self.stop = self.pool.pop(0), self.pool.pop(0)
        self.control = Control(target, self.pool[0])

    def function(self) -> Function:
        control, make, stop = self.control, self.spell.make, self.stop
        self.load_masks()
        self.lines += [Label("next"), *control.if_bits(self.offset, 7, True, "byte")]
        self.lines += [control.keep_bits(stop, self.length, -8), *control.if_zero(stop, True, "byte")]
        self.lines += [
            Comment("Whole lanes."),
            make("add", (self.at,), (self.state, self.offset)),
            make("add", (self.offset,), (self.offset, stop)),
        ]
        if not self.target.core.unaligned_words and self.goal is Goal.SPEED:
            self.lines += control.if_bits(self.data, 1, True, "odd")
        if self.goal is Goal.SPEED:
            self.lines += [
                control.keep_bits(stop, self.length, -8 * GROUP),
                *control.if_zero(stop, True, "few"),
            ]
            self._lanes("group", GROUP, aligned=True)
            self.lines += [Label("few"), control.keep_bits(stop, self.length, 8 * GROUP - 8)]
            self.lines += control.if_zero(stop, True, "rest")
        self._lanes("lane", 1, aligned=self.goal is Goal.SPEED or self.target.core.unaligned_words)
        self.lines += [Label("rest"), control.keep_bits(self.length, self.length, 7)]
        self.lines += [Label("byte"), *control.if_zero(self.length, True, "done"), Comment("One byte.")]
        self._byte()
        for register, amount in ((self.data, 1), (self.offset, 1), (self.length, -1)):
            self.advance(register, amount)
        self.lines += control.if_zero(self.length, False, "next")
        if not self.target.core.unaligned_words and self.goal is Goal.SPEED:
            self.lines += [control.jump("done"), Comment("Whole lanes, at an odd address."), Label("odd")]
            self._lanes("odd_lane", 1, aligned=False)
            self.lines.append(control.jump("rest"))
        return frame.finish(self.target, [*self.lines, Label("done")], 0, self.goal)

    def _lanes(self, label: str, count: int, aligned: bool) -> None:
        """`stop` holds the number of bytes to move."""

        def fill(lanes: Lanes) -> None:
            for offset in range(0, 8 * count, 8):
                if self.absorb:
                    for k, word in enumerate(lanes.read(self.data, offset, "data", aligned)):
                        old = lanes.load(self.at, offset + 4 * k, "state")
                        lanes.store(lanes.logic("xor", old, word), self.at, offset + 4 * k, "state")
                else:
                    even, odd = (lanes.load(self.at, offset + k, "state") for k in (0, 4))
                    lanes.write((even, odd), self.data, offset, "data", aligned)

        self.lines.append(self.spell.make("add", (self.stop,), (self.stop, self.data)))
        self.loop(label, fill, 8 * count, (self.data, self.at), self.stop)

    def _byte(self) -> None:
        """Byte k of a lane is nibble k of each of its words. `stop` carries the two, 16 bits apart."""

        def locate(lanes: Lanes) -> None:
            lane, within = lanes.fresh(), lanes.shift(lanes.mask(self.offset, 6), -1)
            lanes.instructions.append(self.control.keep_bits(lane, self.offset, -8))
            _into(lanes, self.at, lanes.emit("add", lanes.emit("add", self.state, lane), within))

        def separate(lanes: Lanes) -> None:
            byte = lanes.load(self.data, 0, "data", 1)
            word = lanes.mask(lanes.logic("or", byte, byte, 15), 0x55555555)
            for amount, mask in ((1, 0x33333333), (2, 0x0F0F0F0F)):
                word = lanes.mask(lanes.logic("or", word, word, -amount), mask)
            _into(lanes, self.stop, word)

        def add(lanes: Lanes) -> None:
            for k, old in enumerate([lanes.load(self.at, offset, "state", 1) for offset in (0, 4)]):
                lanes.store(lanes.logic("xor", old, self.stop, -16 * k), self.at, 4 * k, "state", 1)

        def fetch(lanes: Lanes) -> None:
            even, odd = (lanes.load(self.at, offset, "state", 1) for offset in (0, 4))
            _into(lanes, self.stop, lanes.logic("or", even, odd, 16))

        def merge(lanes: Lanes) -> None:
            word = lanes.mask(self.stop, 0x0F0F0F0F)
            for amount, mask in ((2, 0x33333333), (1, 0x55555555)):
                word = lanes.mask(lanes.logic("or", word, word, amount), mask)
            lanes.store(lanes.logic("or", word, word, -15), self.data, 0, "data", 1)

        self.block(locate)
        self.block(separate if self.absorb else fetch)
        self.lines += self.control.if_bits(self.offset, 1, False, "low_nibbles")
        self.block(lambda lanes: _into(lanes, self.stop, lanes.shift(self.stop, 4 if self.absorb else -4)))
        self.lines.append(Label("low_nibbles"))
        self.block(add if self.absorb else merge)


def _into(lanes: Lanes, register: int, result: int) -> None:
    """Have the block's last instruction put its result in a physical register."""
    assert lanes.instructions[-1].dst == (result,)
    lanes.instructions[-1].dst = (register,)


def converting_permutation(target: Target, goal: Goal, permute: str, callee: Function) -> Function:
    """f(lanes): interleave them in place, call the function named `permute`, and undo the interleaving."""
    state, stop = target.core.isa.arguments[:2]
    writer = _Writer(target, (state, stop))
    spell, count = writer.spell, 5 if goal is Goal.SPEED else 1

    def inwards(lanes: Lanes) -> None:
        for offset in range(0, 8 * count, 8):
            for k, word in enumerate(lanes.read(state, offset, "state")):
                lanes.store(word, state, offset + 4 * k, "state")

    def outwards(lanes: Lanes) -> None:
        for offset in range(0, 8 * count, 8):
            even, odd = (lanes.load(state, offset + k, "state") for k in (0, 4))
            lanes.write((even, odd), state, offset, "state")

    def convert(label: str, fill: Callable[[Lanes], None]) -> None:
        writer.load_masks()
        writer.lines += spell.offset(stop, state, STATE_BYTES, stop)
        writer.loop(label, fill, 8 * count, (state,), stop)

    writer.lines.append(spell.store_slot(state, 0))
    convert("interleave", inwards)
    writer.advance(state, -STATE_BYTES)
    writer.lines += [Control(target, stop).call(permute), spell.load_slot(state, 0)]
    convert("restore", outwards)
    function = frame.finish(target, writer.lines, 4, goal)
    return replace(function, stack_bytes=function.stack_bytes + callee.stack_bytes)


def stack_wiper(target: Target, goal: Goal, depth: int) -> Function:
    """f(): write zeros over at least `depth` bytes below the caller's stack pointer."""
    isa = target.core.isa
    at, stop, zero = isa.arguments[:3]
    spell, step = dialect(target), 16 if goal is Goal.SIZE else 64
    depth = round_up(depth, step)
    lines: list[Line] = [
        *spell.constant(zero, 0),
        spell.move(at, isa.sp),
        *spell.offset(stop, isa.sp, depth, stop),
    ]
    lines += [Label("wipe"), *(spell.store(zero, at, offset, None) for offset in range(0, step, 4))]
    lines += [*spell.offset(at, at, step, at), *spell.repeat("wipe", at, stop, 0)]
    return frame.finish(target, lines, depth, goal)
