"""Each target's selector, on what the kernels' own tests seldom reach."""

import random

import pytest

from ntt_gen.backend.ir import Loop
from ntt_gen.backend.selector import control_for, selector_for
from ntt_gen.backend.selector.lanes import Lane
from ntt_gen.kernels.modular.field import Element
from ntt_gen.kernels.modular.toolbox import toolbox_for
from ntt_gen.machine.isa import Instruction, Shift, shifted, signed, unsigned
from ntt_gen.products.options import target_named
from ntt_gen.spec.interval import INT32, Interval

CORES = ["cortex-m3", "cortex-m4", "rv32im"]
# How to ask for each operation, and what it must give mod 2^32.
OPERATIONS = {
    "subtract_from": (lambda s, a, b, c: s.subtract_from(a, b, Shift("lsl", 3)), lambda a, b, c: 8 * b - a),
    "if_negative": (lambda s, a, b, c: s.if_negative(a, b), lambda a, b, c: b if a < 0 else 0),
    "multiply": (lambda s, a, b, c: s.multiply(a, b, c, -1), lambda a, b, c: c - a * b),
    "high": (lambda s, a, b, c: s.high(a, b, c), lambda a, b, c: c + (a * b >> 32)),
    "add_constant": (lambda s, a, b, c: s.add_constant(a, -0x12345), lambda a, b, c: a - 0x12345),
    "flip": (lambda s, a, b, c: s.flip(a, 0x12345), lambda a, b, c: a ^ 0x12345),
    "pack_low_halves": (lambda s, a, b, c: s.pack_low_halves(a, b), lambda a, b, c: a % 65536 + (b << 16)),
    "difference": (
        lambda s, a, b, c: s.sum_and_difference(c, lambda total: s.multiply(a, b, total))[1],
        lambda a, b, c: c - a * b,
    ),
}


def evaluated(loop, inputs, result):
    """By the meanings in the instruction table."""
    values = {0: 0, **inputs, **{r: int(constant.words[0, 0]) for r, constant in loop.constants.items()}}
    for i in loop.instructions:
        sources = [unsigned(values[r]) for r in i.src]
        if i.shift:
            sources[-1] = unsigned(shifted(sources[-1], i.shift))
        results = i.op.meaning(*sources, *i.imm)
        values.update(zip(i.dst, results if len(i.dst) > 1 else [results], strict=True))
    return signed(values[result])


def samples(count):
    draw = random.Random(count)
    return ([draw.choice([*INT32, 0, -1, draw.randint(*INT32)]) for _ in range(count)] for _ in range(200))


@pytest.mark.parametrize("core", CORES)
@pytest.mark.parametrize("name", OPERATIONS)
def test_operations(core, name):
    ask, meaning = OPERATIONS[name]
    loop = Loop(target_named(core), (1, 1), "")
    registers = [loop.fresh() for _ in range(3)]
    result = ask(selector_for(loop), *registers)
    for words in samples(3):
        assert evaluated(loop, dict(zip(registers, words, strict=True)), result) == signed(meaning(*words))


@pytest.mark.parametrize("low", [0, 1])
@pytest.mark.parametrize("high", [0, 1])
def test_any_two_lanes_can_be_packed(low, high):
    loop = Loop(target_named("cortex-m4"), (1, 1), "")
    first, second = loop.fresh(), loop.fresh()
    result = selector_for(loop).lanes.pack(Lane(first, low), Lane(second, high))
    packed = evaluated(loop, {first: 0x22221111, second: 0x44443333}, result)
    assert packed == (0x1111, 0x2222)[low] + (0x33330000, 0x44440000)[high]


def test_parts_that_no_one_reduction_takes_are_joined_in_pairs():
    q, count = 133169153, 40
    toolbox = toolbox_for(target_named("cortex-m3"), q)
    assert not toolbox.reductions((INT32,) * count)
    field = toolbox.field(toolbox.trial_loop())
    registers = [field.loop.fresh() for _ in range(count)]
    result = field.reduced([Element(register, INT32) for register in registers], 1, Interval(0, q - 1))
    for words in samples(count):
        assert (
            evaluated(field.loop, dict(zip(registers, words, strict=True)), result.register) == sum(words) % q
        )


@pytest.mark.parametrize(("core", "register"), [("cortex-m3", "r12"), ("rv32im", "t0")])
def test_a_large_frame_leaves_a_reserved_register_alone(core, register):
    target = target_named(core, reserve=[register])
    isa = target.core.isa
    frame = control_for(target).frame(written=(), local_bytes=0x1238)
    prologue, epilogue = ([i for i in part if isinstance(i, Instruction)] for part in frame[:2])
    assert not {r for i in prologue + epilogue for r in i.dst} & set(target.reserved)
    # The return address may be overwritten only after it has been saved.
    written = [k for k, i in enumerate(prologue) if isa.link in i.dst]
    assert not written or any(isa.link in i.src for i in prologue[: written[0]])
