"""A kernel that the taint check has followed once, and now skips, still spreads every secret."""

from functools import cache

import pytest

from ntt_gen.errors import CheckError
from ntt_gen.machine.core import Target, cores
from ntt_gen.verify.emulator import Buffer
from ntt_gen.verify.image import load
from ntt_gen.verify.taint import TaintEmulator
from ntt_gen.verify.taint.tracker import Operand
from ntt_gen.verify.toolchain import BUNDLED

C = """
#include <stdint.h>
__attribute__((weak)) void kernel(volatile uint8_t *to, const uint8_t *from) {
    volatile uint8_t spilled = from[0];
    for (int k = 0; k < 6; k++) to[k] = from[k] + spilled;
}
__attribute__((weak)) void clear_stack(void) {
    volatile uint32_t words[16];
    for (int k = 0; k < 16; k++) words[k] = 0;
}
#define F(name, second) int name(uint8_t *out, uint8_t *key, uint8_t *open) { \\
    kernel(out + 1, key); clear_stack(); second; return 0; }
F(secret, kernel(out + 9, key + 1); clear_stack())
F(overwritten, kernel(out + 1, open); clear_stack())
F(by_its_last_byte, kernel(out + 9, key - 5); clear_stack())
F(spilled, kernel(out + 9, key))
F(steered, kernel(out + 9, open + (*key & 1)); clear_stack())
"""


@cache
def emulator():
    target = Target(cores()["rv32im"])
    operands = [Operand(6, read=False, written=True), Operand(6, read=True, written=False)]
    return TaintEmulator(load(BUNDLED.link({"code.c": C}, target)), target, {"kernel": operands})


def secret_bytes(name):
    arguments = [Buffer("out", bytes(16), True), Buffer("key", bytes(range(8))), Buffer("open", bytes(8))]
    return emulator().check(name, arguments, {"key"}).secret["out"]


def test_the_output_is_secret_if_any_input_is():
    assert [secret_bytes(name) for name in ("secret", "overwritten", "by_its_last_byte")] == [12, 0, 12]


@pytest.mark.parametrize(("name", "fault"), [("spilled", "on the stack"), ("steered", "uses an address")])
def test_its_stack_and_its_pointers_are_still_watched(name, fault):
    with pytest.raises(CheckError, match=fault):
        secret_bytes(name)
