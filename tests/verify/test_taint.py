"""The taint check rejects each kind of leak, accepts its safe twin, and has the right rules."""

import random
from functools import cache
from importlib.resources import files

import pytest
import unicorn
from unicorn import arm_const

from ntt_gen.errors import CheckError
from ntt_gen.machine.core import Target, cores
from ntt_gen.verify import flows
from ntt_gen.verify.emulator import Buffer
from ntt_gen.verify.engine import Engine
from ntt_gen.verify.image import load
from ntt_gen.verify.taint import TaintEmulator
from ntt_gen.verify.toolchain import BUNDLED
from verify.support import function

CORES = ("cortex-m3", "cortex-m4", "rv32im")

C = """
#include <stdint.h>
#include "declassify.h"
#define F(name) int name(volatile uint32_t *out, volatile uint32_t *key, volatile uint32_t *open)
F(branch) { for (uint32_t n = *key & 7; n; n--) *out = n; return 0; }
F(load) { *out = open[*key & 3]; return 0; }
F(store) { out[*key & 3] = 1; return 0; }
F(divide) { *out = *key / *open; return 0; }
F(long_multiply) { *out = (uint64_t)*key * *open >> 32; return 0; }
F(returned) { return *key & 1; }
F(through_memory) {
    *out = 0;
    ((volatile uint8_t *)out)[2] = *key;
    out[1] = open[*out >> 16 & 3];
    return 0;
}
F(beside_a_secret_byte) {
    *out = 0;
    ((volatile uint8_t *)out)[2] = *key;
    out[1] = open[((volatile uint8_t *)out)[1]];
    return 0;
}
F(left_on_stack) { volatile uint32_t copy = *key; return 0; }
F(wiped_from_stack) { volatile uint32_t copy = *key; copy = 0; return 0; }
F(masked) { uint32_t k = *key; *out = (k + (3329 & (int32_t)k >> 31)) * *open; out[1] = 9 / *open; return 0; }
F(declassified) { *out = *key & 3; DECLASSIFY((void *)out, 4); return open[*out]; }
F(declassified_in_part) { *out = *key; DECLASSIFY((void *)out, 3); return open[*out >> 30]; }
"""


@cache
def compiled(core):
    header = files("ntt_gen.harness").joinpath("schemes/declassify.h").read_text()
    target = Target(cores()[core])
    return TaintEmulator(load(BUNDLED.link({"code.c": C, "declassify.h": header}, target)), target)


def check(emulator, name, **options):
    arguments = [
        Buffer("out", bytes(16), True),
        Buffer("key", b"\3\0\0\0" * 4),
        Buffer("open", b"\1\0\0\0" * 4),
    ]
    return emulator.check(name, arguments, {"key"}, **options)


@pytest.mark.parametrize("core", CORES)
@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("branch", "takes a branch|runs on a condition"),
        ("load", "uses an address"),
        ("store", "uses an address"),
        ("divide", "div.* takes a time"),
        ("returned", "returns a value"),
        ("through_memory", "uses an address"),
        ("left_on_stack", "leaves 4 bytes"),
        ("declassified_in_part", "uses an address"),
    ],
)
def test_leaks_in_c_are_rejected_only_when_the_key_is_secret(core, name, fault):
    with pytest.raises(CheckError, match=f"^{name}: .*({fault})"):
        check(compiled(core), name)
    assert check(compiled(core), name, public={"key": slice(0, 4)}).secret == {"out": 0, "key": 12, "open": 0}


@pytest.mark.parametrize("core", CORES)
@pytest.mark.parametrize(
    ("name", "secret_bytes"),
    [("masked", 4), ("declassified", 0), ("beside_a_secret_byte", 1), ("wiped_from_stack", 0)],
)
def test_safe_c_is_accepted(core, name, secret_bytes):
    assert check(compiled(core), name).secret["out"] == secret_bytes


def test_long_multiplies_leak_on_the_m3_alone():
    with pytest.raises(CheckError, match=r"umull.* takes a time"):
        check(compiled("cortex-m3"), "long_multiply")
    for core in ("cortex-m4", "rv32im"):
        assert check(compiled(core), "long_multiply").secret["out"] == 4


# r3 holds a secret 3, and r12 a public 1. Each either leaks, or leaves this many secret bytes in `out`.
THUMB = {
    "flags": ("cmp r3, #1; beq 1f; nop; 1:", "takes a branch"),
    "zero_test": ("cbz r3, 1f; nop; 1:", "takes a branch"),
    "kept_carry": ("cmp r3, #1; movs r1, #1; bcs 1f; nop; 1:", "takes a branch"),
    "carried": ("cmp r3, #1; adc r12, r12, #0; ldr r3, [r2, r12, lsl #2]", "uses an address"),
    "skipped_select": ("cmp r3, #9; it eq; moveq r12, #0; ldr r3, [r2, r12, lsl #2]", "uses an address"),
    "skipped_store": ("cmp r3, #9; it eq; streq r12, [r0]", "runs on a condition"),
    "slow_select": ("cmp r3, #9; it ne; mlane r3, r3, r3, r3", "runs on a condition"),
    "table": ("tbb [pc, r3]; .byte 2, 2, 2, 2", "uses an address"),
    "popped_pc": ("sub r3, r3, r3; add r3, lr; push {r3}; pop {pc}", "takes a branch"),
    "multiple": ("stm r0, {r2, r3, r12}; ldrd r3, r1, [r0]; cbz r1, 1f; nop; 1:", "takes a branch"),
    "select": ("cmp r3, #9; ite eq; moveq r1, #0; movne r1, #1; str r1, [r0]", 4),
    "public_select": ("cmp r12, #1; ite eq; moveq r3, #0; movne r3, #1; str r3, [r0]", 0),
    "public_stores": (
        "cmp r12, #1; ite ne; strne r3, [r0]; strheq r3, [r0, #4]; movs r1, #1; str r1, [r0, #8]",
        2,
    ),
    "flags_kept_in_it": ("cmp r12, #1; it eq; addeq r3, #1; beq 1f; nop; 1:", 0),
    "unaligned": (
        "str r3, [r0, #1]; ldr r1, [r0, #3]; str r1, [r0, #8]; ldr r1, [r0, #5]; str r1, [r0, #1]",
        8,
    ),
}


@cache
def assembled():
    bodies = {
        name: f"ldr r3, [r1]; ldr r12, [r2]; {body}; movs r0, #0; bx lr" for name, (body, _) in THUMB.items()
    }
    source = "".join(function(name, body, "cortex-m3") for name, body in bodies.items())
    target = Target(cores()["cortex-m3"])
    return TaintEmulator(load(BUNDLED.link({"code.S": source}, target)), target)


@pytest.mark.parametrize("name", THUMB)
def test_flags_it_blocks_and_wide_accesses(name):
    expected = THUMB[name][1]
    if isinstance(expected, str):
        with pytest.raises(CheckError, match=expected):
            check(assembled(), name)
    else:
        assert check(assembled(), name).secret["out"] == expected


# r3 holds a secret, and r12 and r2 public values. Each leaves secrets in these, apart from r3.
LEFT = {
    "copied": ("mov r1, r3", ["r1"]),
    "compared": ("cmp r3, #1", ["flag N and Z", "flag C", "flag V"]),
    "compared_again": ("cmp r3, #1; cmp r12, #1", []),
    "in_lanes": ("uadd16 r3, r3, r3; cmp r12, #1", ["flag GE"]),
    "saturated": ("smlabb r3, r3, r3, r3; smlabb r1, r12, r12, r12", ["flag Q"]),
    "in_the_fpu": ("vmov s15, r3", ["s15"]),
    "flags_set_but_ge": ("cmp r3, #1; uadd16 r3, r3, r3; ssat r3, #1, r3; msr APSR_nzcvq, r2", ["flag GE"]),
    "flags_set": ("cmp r3, #1; uadd16 r3, r3, r3; ssat r3, #1, r3; msr APSR_nzcvqg, r2", []),
}


def test_secrets_left_in_registers_and_flags_are_named():
    frame = ".fpu fpv4-sp-d16; ldr r3, [r1]; ldr r12, [r2]; {}; mov r3, #0; mov r0, #0; bx lr"
    source = "".join(function(name, frame.format(body), "cortex-m4") for name, (body, _) in LEFT.items())
    target = Target(cores()["cortex-m4"], fpu=True)
    emulator = TaintEmulator(load(BUNDLED.link({"code.S": source}, target)), target)
    assert {name: check(emulator, name).registers for name in LEFT} == {k: v for k, (_, v) in LEFT.items()}


def _thumb_state(engine):
    status = engine.uc.reg_read(arm_const.UC_ARM_REG_CPSR)
    flags = {flows.NZ: status >> 30, flows.CARRY: status >> 29 & 1, flows.OVERFLOW: status >> 28 & 1}
    sticky = {flows.GE: status >> 16 & 15, flows.SATURATED: status >> 27 & 1}
    return {k: engine.register(k) for k in (*range(13), 14)} | flags | sticky


def _after(engine, address, size, state):
    """The state after one instruction."""
    if not engine.thumb:
        for number, value in state.items():
            engine.uc.reg_write(unicorn.riscv_const.UC_RISCV_REG_X0 + number, value)
        engine.uc.emu_start(address, address + size, count=1)
        return {number: engine.register(number) for number in state}
    for number in (*range(13), 14):
        engine.uc.reg_write(getattr(arm_const, f"UC_ARM_REG_R{number}"), state[number])
    status = state[flows.NZ] << 30 | (state[flows.CARRY] & 1) << 29 | (state[flows.OVERFLOW] & 1) << 28
    status |= (state[flows.SATURATED] & 1) << 27
    engine.uc.reg_write(arm_const.UC_ARM_REG_APSR_NZCVQG, status & 0xFFFF_FFFF | (state[flows.GE] & 15) << 16)
    engine.uc.emu_start(address | 1, address + size, count=1)
    return _thumb_state(engine)


def _random_encodings(thumb, generator):
    for _ in range(6000):
        if not thumb:
            fixed = generator.choice((0x13, 0x33, 0x0200_0033, 0x4000_0033, 0x4000_0013, 0x37, 0x17))
            yield (fixed | generator.getrandbits(18) << 7).to_bytes(4, "little")
        elif generator.random() < 0.2:
            yield (
                generator.choice(
                    (
                        generator.randrange(0x4000),
                        generator.randrange(0x4000, 0x4700),
                        generator.randrange(0xB200, 0xBB00),
                    )
                ).to_bytes(2, "little")
                + b"\0\xbf"
            )
        else:
            top = generator.choice((0xEA, 0xEB, 0xF0, 0xF1, 0xF2, 0xF3, 0xFA, 0xFA, 0xFB, 0xFB))
            second = generator.getrandbits(16) | 0xF000 * (generator.random() < 0.5)
            second &= generator.choice((0xFFFF, 0xFF3F, 0xFF0F, 0x7FFF))
            yield bytes([generator.getrandbits(8), top]) + second.to_bytes(2, "little")


@pytest.mark.parametrize("core", ["cortex-m4", "rv32im"])
def test_no_instruction_moves_data_that_its_rule_does_not_name(core):
    """Random instructions run twice, on states that agree only in the rule's sources."""
    generator, target = random.Random(1), Target(cores()[core])
    isa, thumb = target.core.isa, core != "rv32im"
    samples = []
    for code in _random_encodings(thumb, generator):
        try:
            found = flows.flow(isa, code, False)
        except CheckError:
            continue
        special = {13, 15} & {*found.sources, *found.results} if thumb else ()
        if (
            (found.results or found.sources)
            and not (found.moved or found.steering or special)
            and found.step.instruction.op.kind.name != "JUMP"
        ):
            samples.append((code, found))
    data = "\n".join(".byte " + ", ".join(map(str, code)) for code, _ in samples)
    image = load(BUNDLED.link({"code.S": function("f", data, core)}, target))
    engine, names = Engine(image, target.core), set()
    places = [*range(13), 14, *range(flows.NZ, flows.LOCATIONS)] if thumb else range(1, 32)
    for index, (_, found) in enumerate(samples):
        address, size = image.symbols["f"].address + 4 * index, found.step.size
        one, other = ({k: generator.getrandbits(32) for k in places} for _ in range(2))
        other |= {k: one[k] for k in found.sources + found.touched if k in one}
        try:
            first, second = _after(engine, address, size, one), _after(engine, address, size, other)
        except unicorn.UcError:
            continue  # Capstone reads some encodings that the architecture leaves undefined
        names.add(found.step.text.split()[0])
        for k in places:
            if k in found.results + found.touched:
                assert first[k] == second[k], (found.step.text, k)
            else:
                width = {flows.NZ: 2, flows.CARRY: 1, flows.OVERFLOW: 1, flows.GE: 4, flows.SATURATED: 1}.get(
                    k, 32
                )
                assert first[k] == one[k] % (1 << width), (found.step.text, k)
    assert len(names) > (130 if thumb else 28)
