"""Which plan a core gets: its own, another core's, or none."""

import random

import pytest
from msgspec.structs import replace

from ntt_gen.emit.assembly import Routine, assembly_file
from ntt_gen.kernels.keccak import functions, plan
from ntt_gen.kernels.keccak.permutation import fast_permutation
from ntt_gen.kernels.keccak.stretches import Stretch, Stretches, loop_registers
from ntt_gen.machine.core import Target, cores
from ntt_gen.products.options import origin_of
from ntt_gen.spec.keccak import Layout
from ntt_gen.spec.strategy import Goal
from ntt_gen.verify.emulator import Buffer, Emulator
from ntt_gen.verify.image import load
from ntt_gen.verify.keccak_oracle import interleaved, permuted
from ntt_gen.verify.toolchain import BUNDLED

M4 = Target(cores()["cortex-m4"])
STATE = random.Random(0).randbytes(200)


def own_plan(target):
    (found,) = plan.plans_for(target, Layout.INTERLEAVED, loop_registers(target))
    return found


def cycles_if_right(function, target):
    source = assembly_file([Routine("f", function)], target, origin_of([]))
    emulator = Emulator(load(BUNDLED.link({"f.S": source}, target)), target)
    arguments = [Buffer("state", interleaved(STATE), True)]
    assert emulator.run("f", arguments).buffers["state"] == interleaved(permuted(STATE, 24))
    return emulator.trace("f", arguments).cycles


def test_no_pinned_plan_is_stale():
    for pinned in plan.pinned_plans():
        for name in pinned.cores:
            target = Target(cores()[name])
            assert pinned.suits(target), pinned.command
            if pinned.way_in:
                assert Stretches(target, pinned).planned == set(Stretch), pinned.command


@pytest.mark.parametrize(
    ("like", "cache_bytes", "most_cycles"),
    [("cortex-m4", 4096, 8100), ("hazard3", None, 10800), ("hazard3", 4096, 11300)],
)
def test_a_new_core_takes_the_best_plan_of_another(like, cache_bytes, most_cycles):
    core = cores()[like]
    target = Target(replace(core, name="new", memory=replace(core.memory, cache_bytes=cache_bytes)))
    assert cycles_if_right(functions.permutation(target, Goal.SPEED, 24), target) <= most_cycles


@pytest.mark.parametrize(
    "spoil",
    [
        lambda good: {"steps": good.steps.replace("d21", "gone")},
        lambda good: {"steps": " ".join(s for s in good.steps.split() if s != "store:a021")},
        lambda good: {"steps": " ".join(reversed(good.steps.split()))},
        lambda good: {"registers": good.registers - 2},
        lambda good: {"parities": {"00": "012"}},
    ],
)
def test_a_stale_plan_suits_no_core(spoil):
    good = own_plan(M4)
    assert not replace(good, **spoil(good)).suits(M4)


def test_stale_ways_are_made_afresh():
    good = own_plan(M4)
    stale = replace(good, way_in=good.way_in + " gone", way_out=" ".join(good.way_out.split()[:-1]))
    assert cycles_if_right(fast_permutation(M4, stale, 24), M4) <= 8400


def test_with_every_plan_stale_the_small_form_serves(monkeypatch):
    stale = [replace(pinned, steps="gone") for pinned in plan.pinned_plans()]
    monkeypatch.setattr(plan, "pinned_plans", lambda: stale)
    assert cycles_if_right(functions.permutation.__wrapped__(M4, Goal.SPEED, 24), M4) <= 10800
