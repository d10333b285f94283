"""Arrays at 2 mod 4: both fallbacks give the aligned call's result, with no unaligned access."""

import random
import re
from functools import cache
from itertools import product

import numpy as np
import pytest

from ntt_gen import api
from ntt_gen.backend.listing import Comment
from ntt_gen.emit.assembly import Routine, assembly_file
from ntt_gen.errors import CheckError
from ntt_gen.products.code import Sources, manifest_of
from ntt_gen.search import best
from ntt_gen.spec.manifest import ArithmeticEntry
from ntt_gen.verify.emulator import Buffer, Emulator
from ntt_gen.verify.image import load
from ntt_gen.verify.run import verify
from ntt_gen.verify.toolchain import BUNDLED

SMALL = {"modulus": 3329, "degree": 32, "layers": 4, "target": "cortex-m4"}
CYCLIC = {"modulus": 2048, "degree": 37, "shape": "cyclic", "target": "cortex-m4"}
COPIES, HALVES, NONE = "copies", "halves", "none"
CASES = {
    "ntt": ({**SMALL, "functions": ("ntt",)}, COPIES),
    "polymul": ({**SMALL, "degree": 16, "layers": 3, "functions": ("polymul",)}, COPIES),
    # Copies would more than double its stack.
    "deep": ({**SMALL, "functions": ("polymul",)}, HALVES),
    "basemul": ({"params": "ml-kem", "target": "cortex-m4", "functions": ("basemul",)}, HALVES),
    # Four arguments and no r12 leave no register for the test.
    "dot": (
        {**SMALL, "degree": 128, "layers": 6, "rank": 3, "functions": ("dot",), "reserve": ("r12",)},
        HALVES,
    ),
    "riscv": ({**SMALL, "target": "rv32im", "functions": ("ntt",), "bound": {"ntt": (1,)}}, COPIES),
    # An odd degree puts half of a Toeplitz matrix's pairs across word boundaries, whatever the alignment.
    "toeplitz": ({**CYCLIC, "functions": ("polymul",)}, COPIES),
}


@cache
def built(name, align=None):
    order = api.prepare(api.Request(**CASES[name][0], align=align))
    job = order.resolved.jobs[-1]
    contract, function = best.build(job.contract, order.target, order.resolved.strategy)
    source = assembly_file([Routine("f", function)], order.target, order.origin)
    return contract, function, Emulator(load(BUNDLED.link({"f.S": source}, order.target)), order.target)


def arguments(contract, offsets, alias=None, seed=0):
    rng, buffers = random.Random(seed), {}
    for array, offset in zip(contract.arrays, offsets, strict=True):
        values = [rng.randint(*array.accepts or (0, 0)) for _ in range(array.length)]
        writable = array is contract.arrays[0] or array.name == alias
        buffers[array.name] = Buffer(array.name, np.array(values, "<i2").tobytes(), writable, offset)
    if alias:
        buffers[contract.arrays[0].name] = buffers[alias]
    return list(buffers.values())


def fallback_of(function):
    comments = " ".join(line.text for line in function.lines if isinstance(line, Comment))
    return COPIES if "Wipe the copies" in comments else HALVES if "not word-aligned" in comments else NONE


@pytest.mark.parametrize("name", CASES)
def test_every_placement_gives_the_same_result_by_aligned_accesses(name):
    contract, function, emulator = built(name)
    assert fallback_of(function) == CASES[name][1]
    count = len(contract.arrays)
    expected = emulator.run("f", arguments(contract, [0] * count)).buffers[contract.arrays[0].name]
    for offsets, alias in product(product((0, 2), repeat=count), (None, *contract.aliases)):
        buffers = arguments(contract, offsets, alias)
        assert emulator.run("f", buffers).buffers[buffers[0].name] == expected, (offsets, alias)
        trace = emulator.trace("f", buffers)
        assert not (trace.accesses.address % trace.accesses.size).any(), (offsets, alias)
        assert trace.stack_bytes <= function.stack_bytes


def test_the_second_path_spares_the_stack():
    assert built("deep")[1].stack_bytes <= 2 * built("deep", 4)[1].stack_bytes


def test_a_second_body_shares_the_table_of_the_first():
    assert built("basemul")[1].table_bytes == built("basemul", 4)[1].table_bytes > 0


@pytest.mark.parametrize("name", ["ntt", "polymul"])
def test_no_copy_stays_on_the_stack(name):
    contract, _, emulator = built(name)
    buffers = arguments(contract, [2] * len(contract.arrays))
    result = emulator.run("f", buffers).buffers[buffers[0].name]
    residue = emulator.call("f", buffers).residue
    for data in (
        result,
        *(b.data for b, array in zip(buffers, contract.arrays, strict=True) if array.accepts),
    ):
        assert not any(data[at : at + 8] in residue for at in range(0, len(data), 8))


@pytest.mark.parametrize("name", ["ntt", "toeplitz"])
def test_a_promise_of_alignment_removes_the_test_and_the_fallback(name):
    (contract, promised, emulator), (_, default, _) = built(name, 4), built(name)
    assert fallback_of(promised) == NONE
    assert 0 < default.cycles - promised.cycles <= len(contract.arrays) + 1
    accesses = emulator.trace("f", arguments(contract, [4] * len(contract.arrays))).accesses
    assert not (accesses.address % accesses.size).any()


@pytest.mark.parametrize(
    ("name", "pattern", "replacement", "complaint"),
    [
        ("ntt", r"bne\S* +\.Lf_misaligned\n", "nop\n", "aligned"),
        ("ntt", r"(_misaligned_out:.*?)strh\S* [^\n]*", r"\1nop", "f: "),
        ("basemul", r"(_misaligned:.*?)lsl #16", r"\1lsl #15", "f: "),
    ],
)
def test_a_fault_on_the_misaligned_path_is_refused(name, pattern, replacement, complaint):
    order = api.prepare(api.Request(**CASES[name][0]))
    contract, function, _ = built(name)
    source = assembly_file([Routine("f", function)], order.target, order.origin)
    entries = {"f": ArithmeticEntry.of(contract)}
    manifest = manifest_of(order.target, order.origin, Sources({}, entries, contract.ring))
    assert verify({"f.S": source}, manifest).functions["f"].stack_bytes == function.stack_bytes
    broken, changes = re.subn(pattern, replacement, source, count=1, flags=re.DOTALL)
    assert changes
    with pytest.raises(CheckError, match=complaint):
        verify({"f.S": broken}, manifest)
