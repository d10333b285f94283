"""Every scheme keeps its secrets from branches, addresses and timing, as gcc and clang really compile it.

Each family meets every core, compiler and optimisation level, while its parameter sets and forms take turns.
With EVERY_BUILD=1 in the environment, each of those meets them all.
"""

import os
from functools import cache
from itertools import product

import pytest

from ntt_gen import api
from ntt_gen.errors import CheckError
from ntt_gen.spec.manifest import SchemeEntry
from ntt_gen.spec.scheme import FAMILIES, Form
from ntt_gen.verify.run import linked, target_of
from ntt_gen.verify.schemes import operations, secrets
from ntt_gen.verify.schemes.case import Method
from ntt_gen.verify.schemes.profile import Profiler
from ntt_gen.verify.toolchain import Toolchain

GNU = {"cortex-m3": "arm-none-eabi-", "cortex-m4": "arm-none-eabi-", "rv32im": "riscv64-unknown-elf-"}
BUILDS = list(product(("gcc", "clang"), ("-Os", "-O2", "-O3")))
WARNINGS = ("-Wall", "-Wextra", "-Wshadow", "-Wvla", "-pedantic", "-Werror")


def matrix():
    for family in dict.fromkeys(FAMILIES.values()):
        variants = list(product([name for name in FAMILIES if FAMILIES[name] == family], Form))
        for (turn, (scheme, form)), (shift, core) in product(enumerate(variants), enumerate(GNU)):
            for place, build in enumerate(BUILDS):
                if os.environ.get("EVERY_BUILD") or (place + shift) % len(variants) == turn:
                    yield scheme, form.value, core, *build


@cache
def library(scheme, form, core):
    return api.prepare(api.SchemeRequest(name=scheme, target=core, optimize=form, prefix="p")).unverified()


def follow(sources, manifest, compiler, flags, only=None):
    """For each public function that has secrets, the findings of its successful call."""
    target = target_of(manifest)
    toolchain = Toolchain(GNU[manifest.target] if compiler == "gcc" else None, (*flags.split(), *WARNINGS))
    emulator = secrets.follower(linked(sources, manifest, toolchain), target, manifest.functions)
    found = {}
    for symbol, entry in manifest.functions.items():
        if isinstance(entry, SchemeEntry) and only in (None, entry.operation):
            by_status = secrets.follow(
                emulator, symbol, operations.linked_cases(emulator, entry, Method.PROFILE)
            )
            assert not dict(secrets.left_in_registers(by_status.values())), symbol
            found[entry.operation] = by_status.get(0)
            twins = operations.linked_cases(emulator, entry, Method.TWINS)
            assert not dict(
                secrets.left_of_inputs(Profiler(emulator.image, target, {}, False), symbol, twins)
            )
    return found


@pytest.mark.parametrize(("scheme", "form", "core", "compiler", "level"), list(matrix()))
def test_no_secret_reaches_the_timing_or_outlives_its_call(scheme, form, core, compiler, level):
    found = follow(*library(scheme, form, core), compiler, level)
    # The secrets were really followed to the end, and were not declassified on the way.
    assert found["keypair"].secret["sk"] == found["keypair_derand"].secret["sk"] >= 768
    if FAMILIES[scheme] != "mldsa":
        assert found["encaps"].secret["ss"] == found["decaps"].secret["ss"] == 32


@pytest.mark.parametrize(
    ("operation", "right", "leaky", "fault"),
    [
        ("keypair_derand", "DECLASSIFY(w->kept, sizeof w->kept);", "", "depends on a secret"),
        ("keypair_derand", "t += Q & t >> 31;", "t = (t + Q) % Q;", "mull.* takes a time|div.* takes a time"),
        ("keypair_derand", "    FINISH(w);\n    return P_OK;", "    return P_OK;", "on the stack"),
        ("sign_derand", "DECLASSIFY(w->c_tilde, sizeof w->c_tilde);", "", "depends on a secret"),
        (
            "sign_derand",
            "margins |= margin(r[n], bound);",
            "if (margin(r[n], bound) < 0) return -1;",
            "branch|condition",
        ),
    ],
)
def test_a_leak_put_into_a_scheme_is_found(operation, right, leaky, fault):
    sources, manifest = library("ml-dsa-44", "stack", "cortex-m3")
    assert right in sources["p.c"]
    with pytest.raises(CheckError, match=fault):
        follow({**sources, "p.c": sources["p.c"].replace(right, leaky)}, manifest, "gcc", "-O2", operation)
