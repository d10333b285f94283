"""ML-DSA in the emulator, byte for byte against dilithium-py, and on everything that it must refuse."""

import json
import random
from functools import cache

import numpy as np
import pytest
from dilithium_py import ml_dsa

from ntt_gen import api, cli
from ntt_gen.errors import CheckError
from ntt_gen.machine.core import Target, cores
from ntt_gen.schemes.mldsa import arithmetic
from ntt_gen.spec.scheme import Status
from ntt_gen.verify.emulator import Buffer, Emulator
from ntt_gen.verify.image import load
from ntt_gen.verify.schemes import operations
from ntt_gen.verify.schemes.case import Method, output
from ntt_gen.verify.schemes.fields import packed
from ntt_gen.verify.schemes.mldsa.reference import PARAMETER_SETS, Q
from ntt_gen.verify.schemes.mldsa.signing import Message, hedged, narrowly_rejected, signing
from ntt_gen.verify.schemes.mldsa.verifying import verifying
from ntt_gen.verify.taint import TaintEmulator
from ntt_gen.verify.taint.tracker import Operand
from ntt_gen.verify.toolchain import BUNDLED

PEERS = {"ml-dsa-44": ml_dsa.ML_DSA_44, "ml-dsa-65": ml_dsa.ML_DSA_65, "ml-dsa-87": ml_dsa.ML_DSA_87}
SPEED = [(scheme, core, "speed") for scheme in PEERS for core in ("cortex-m3", "cortex-m4", "rv32im")]
STACK = [
    ("ml-dsa-44", "cortex-m3", "stack"),
    ("ml-dsa-65", "rv32im", "stack"),
    ("ml-dsa-87", "cortex-m4", "stack"),
]
# Each level, and each way of taking the small products.
SOME = [("ml-dsa-44", "cortex-m4", "speed"), ("ml-dsa-65", "cortex-m3", "speed"), STACK[2]]

# Reaches the static functions, and stands in for a source of randomness.
PROBES = """
#include "library.h"
static int given(void *bytes, uint8_t *out, size_t len) {
    copy_bytes(out, (uint8_t *)bytes + 1, len);
    return *(uint8_t *)bytes;
}
int keypair_with(uint8_t *pk, uint8_t *sk, void *bytes) {
    return p_keypair(pk, sk, bytes ? given : 0, bytes);
}
int sign_with(uint8_t *sig, const uint8_t *sk, void *bytes) {
    return p_sign(sig, 0, 0, 0, 0, sk, bytes ? given : 0, bytes);
}
void rounded(int32_t *out, const int32_t *in, int count) {
    for (; count--; in++, out += 3) {
        int32_t hinted = use_hint(out[1] = *in);
        out[0] = decompose(&out[1]);
        out[2] = decompose(&hinted);
    }
}
int hint(int32_t low, int32_t high) { return make_hint(low, high); }
"""


def builds(chosen):
    return pytest.mark.parametrize("build", chosen, ids="-".join)


@cache
def emulator(build, attempts=1000):
    scheme, core, form = build
    target = Target(cores()[core])
    sources, _ = api.prepare(
        api.SchemeRequest(name=scheme, target=target.core.name, optimize=form, prefix="p")
    ).unverified()
    sources["library.h"] = sources.pop("p.c").replace("MOST_ATTEMPTS = 1000", f"MOST_ATTEMPTS = {attempts}")
    sources["probes.c"] = PROBES
    return Emulator(load(BUNDLED.link(sources, target)), target, limit=400_000_000)


def passes(build, operation, case):
    case.judge(emulator(build).run("p_" + operation, case.arguments))
    return True


def signs_as_the_peer(build, one, offset=0):
    return passes(build, "sign_derand", signing("", one, peer_signature(build[0], one)).misaligned(offset))


def verdict(build, one, signature):
    return emulator(build).run("p_verify", verifying("", one, signature).arguments).value


@cache
def peer_signature(scheme, one):
    return PEERS[scheme]._sign_internal(
        one.sk, bytes([0, len(one.context)]) + one.context + one.text, one.rnd
    )


@cache
def peer_series(scheme):
    """The lengths put the ends of the context and the message on each side of the end of SHAKE's block."""
    rng, series = random.Random(scheme), []
    for length, context_length in ((0, 0), (69, 0), (0, 70), (87, 255)):
        seed = rng.randbytes(32)
        pk, sk = PEERS[scheme].key_derive(seed)
        one = Message(pk, sk, rng.randbytes(length), rng.randbytes(context_length), rng.randbytes(32))
        series.append((seed, one))
    return series


@builds(SPEED + STACK)
def test_keys_and_signatures_match_dilithium_py(build):
    for offset, (seed, one) in enumerate(peer_series(build[0])):
        keys = [output("pk", len(one.pk), offset), output("sk", len(one.sk), offset)]
        made = emulator(build).run("p_keypair_derand", [*keys, Buffer("seed", seed, offset=offset)])
        assert (made.value, made.buffers["pk"], made.buffers["sk"]) == (0, one.pk, one.sk)
        assert signs_as_the_peer(build, one, offset)
        assert passes(build, "verify", verifying("", one, peer_signature(build[0], one)).misaligned(offset))


def test_the_command_verifies_and_writes_a_library(tmp_path):
    assert (
        cli.run(["scheme", "ml-dsa-44", "--target", "cortex-m4", "--prefix", "p", "--out", str(tmp_path)])
        == 0
    )
    functions = json.loads((tmp_path / "manifest.json").read_text())["functions"]
    assert {"constant time", "wiped stack"} <= set(functions["p_sign_derand"]["tested"])
    assert {"wiped stack", "wiped registers"} <= set(functions["p_verify"]["tested"])
    assert "#define P_SIGNATURE_BYTES 2420" in (tmp_path / "p.h").read_text()


@builds(SOME)
def test_deterministic_and_hedged_signing(build):
    peer, run = PEERS[build[0]], emulator(build).run
    seed, one = peer_series(build[0])[0]
    signature = peer_signature(build[0], one)
    sig, sk = output("sig", len(signature)), Buffer("sk", one.sk)
    made = run("p_sign_deterministic", [sig, Buffer("m", b"text"), 4, Buffer("ctx", b"use"), 3, sk])
    assert (made.value, made.buffers["sig"]) == (0, peer.sign(one.sk, b"text", b"use", deterministic=True))
    made = run("sign_with", [sig, sk, Buffer("random", b"\0" + one.rnd)])
    assert (made.value, made.buffers["sig"]) == (0, signature)

    keys = [output("pk", len(one.pk)), output("sk", len(one.sk))]
    made = run("keypair_with", [*keys, Buffer("random", b"\0" + seed)])
    assert (made.value, made.buffers["pk"], made.buffers["sk"]) == (0, one.pk, one.sk)
    for broken in (Buffer("random", b"\1" + seed), 0):
        made = run("sign_with", [sig, sk, broken])
        assert made.value == Status.ERROR_RANDOM and not any(made.buffers["sig"])
        made = run("keypair_with", [*keys, broken])
        assert made.value == Status.ERROR_RANDOM and not any(made.buffers["pk"] + made.buffers["sk"])


def test_randomness_from_the_caller_stays_secret_and_is_wiped():
    plain, (seed, one) = emulator(SOME[0]), peer_series(SOME[0][0])[0]
    follower = TaintEmulator(
        plain.image, plain.target, {"p_keccak_permute": [Operand(200, read=True, written=True)]}
    )
    source, status = Buffer("random", b"\0" + seed), {"random": slice(0, 1)}
    keys = [output("pk", len(one.pk)), output("sk", len(one.sk))]
    found = follower.check("keypair_with", [*keys, source], {"random"}, status)
    assert (found.secret["pk"], found.secret["sk"]) == (0, len(one.sk) - 32 - 64)
    arguments = [output("sig", len(peer_signature(SOME[0][0], one))), Buffer("sk", one.sk), source]
    assert follower.check("sign_with", arguments, {"random", "sk"}, status).secret["sig"] == 0


def past_the_limit(level, quantity):
    return narrowly_rejected(level)[f"an attempt that is 1 past the limit on {quantity}"]


@pytest.mark.parametrize("scheme", PARAMETER_SETS)
def test_signing_is_tried_on_an_attempt_that_fails_on_each_polynomial_alone(scheme):
    level = PARAMETER_SETS[scheme]
    attempts = [attempt for one in narrowly_rejected(level).values() for attempt in one.attempts(level)]
    alone = {a.too_large[0] for a in attempts if len(a.too_large) == len(a.faults) == 1}
    sizes = {"r0": level.rows, "z": level.columns, "ct0": level.rows if scheme == "ml-dsa-44" else 0}
    assert alone == {(name, index) for name, size in sizes.items() for index in range(size)}


# Places in the series of signatures where an attempt is accepted with one quantity exactly at its limit.
AT_THE_LIMIT = {
    "ml-dsa-44": {"r0": 4, "z": 55, "hints": 702},
    "ml-dsa-65": {"r0": 203, "z": 443, "hints": 795},
    "ml-dsa-87": {"r0": 82, "z": 265, "hints": 153},
}


@builds(SOME)
@pytest.mark.parametrize("quantity", ["r0", "z", "hints"])
def test_attempts_at_the_limits(build, quantity):
    scheme, level = build[0], PARAMETER_SETS[build[0]]
    at, past = hedged(level, AT_THE_LIMIT[scheme][quantity]), past_the_limit(level, quantity)
    assert list(at.attempts(level))[-1].excess[quantity] == 0
    (edge,) = (a for a in past.attempts(level) if a.faults == [quantity] and a.excess[quantity] == 1)
    for one in (at, past):
        assert one.signature(level) == peer_signature(scheme, one)
        assert signs_as_the_peer(build, one)
        assert verdict(build, one, one.signature(level)) == Status.OK
    if quantity == "z":
        # Its hash is right, so only the check of the norm can refuse it.
        assert verdict(build, past, edge.signature) == Status.ERROR_INVALID


@builds(SOME)
def test_a_secret_out_of_range_is_refused_in_every_polynomial(build):
    level, rng = PARAMETER_SETS[build[0]], random.Random(0)
    one = peer_series(build[0])[0][1]
    for polynomial in range(level.rows + level.columns):
        for place, field in (
            (0, 2 * level.eta + 1),
            (255, (1 << level.s_width) - 1),
            (rng.randrange(256), 2 * level.eta + 2),
        ):
            fields = np.zeros((level.rows + level.columns, 256), np.int64)
            fields[polynomial, place] = field
            sk = one.sk[:128] + packed(fields, level.s_width) + one.sk[level.t0_start :]
            case = signing("a bad key", one._replace(sk=sk), peer_signature(build[0], one), Status.ERROR_KEY)
            assert passes(build, "sign_derand", case)


@builds(SOME)
def test_the_largest_secrets_give_exact_products(build):
    """Each of s1 and s2 is ±eta throughout, and half of t0 is at an end of its range."""
    level, rng = PARAMETER_SETS[build[0]], np.random.default_rng(0)
    one = peer_series(build[0])[0][1]
    s = 2 * level.eta * rng.integers(0, 2, (level.rows + level.columns, 256))
    s[:2] = [[0], [2 * level.eta]]
    t0 = rng.choice([0, 8191, 4096, 4096], (level.rows, 256))
    one = one._replace(sk=one.sk[:128] + packed(s, level.s_width) + packed(t0, 13))
    assert signs_as_the_peer(build, one)


def test_a_large_product_with_t0_is_rejected():
    """Only ML-DSA-44 can have one, and in practice only under a t0 that key generation did not make."""
    level = PARAMETER_SETS["ml-dsa-44"]
    one = past_the_limit(level, "ct0 in row 3")
    assert any(a.faults == ["ct0"] and a.excess["ct0"] == 1 for a in one.attempts(level))
    assert one.signature(level) == peer_signature("ml-dsa-44", one)
    assert signs_as_the_peer(SOME[0], one)


def test_signing_gives_up_at_the_limit_of_attempts_and_leaves_no_signature():
    level = PARAMETER_SETS["ml-dsa-44"]
    one = past_the_limit(level, "hints")
    case = signing("too many attempts", one, one.signature(level), Status.ERROR_KEY)
    case.judge(emulator(SOME[0], len(list(one.attempts(level))) - 1).run("p_sign_derand", case.arguments))


def test_the_peer_agrees_on_every_signature_that_verification_is_tried_on():
    """So the forged ones are what they are meant to be, and so are those that break a single rule."""
    cases = [case for case in operations.cases("ml-dsa-44", "verify") if case.value != Status.ERROR_LENGTH]
    for case in cases:
        signature, _, text, _, context, _, pk = (getattr(each, "data", each) for each in case.arguments)
        assert PEERS["ml-dsa-44"].verify(pk, text, signature, context) == (case.value == Status.OK), (
            case.title
        )
    assert len(cases) > 150


def altered_hints(level, signature):
    """Other spellings of the same hints, and counts that make no sense."""
    start = len(signature) - level.omega - level.rows
    body, places, ends = signature[:start], signature[start : -level.rows], signature[-level.rows :]
    assert ends[0] >= 2 and ends[-1] < level.omega
    yield body + places[1::-1] + places[2:] + ends
    yield body + places[:1] + places[:-1] + bytes(end + 1 for end in ends)
    yield body + places[:-1] + b"\1" + ends
    yield body + places + ends[1::-1] + ends[2:]
    yield body + places + ends[:-1] + bytes([level.omega + 1])
    yield body + bytes(range(level.omega)) + b"\xff" * level.rows


@builds(SOME)
def test_altered_signatures_are_refused(build):
    cases = (case for case in operations.cases(build[0], "verify") if case.method is not Method.RESUME)
    assert all(passes(build, "verify", case) for case in cases)
    level, rng = PARAMETER_SETS[build[0]], random.Random(0)
    one = peer_series(build[0])[3][1]
    signature = peer_signature(build[0], one)

    def flipped(data, place):
        return data[:place] + bytes([data[place] ^ 1 << rng.randrange(8)]) + data[place + 1 :]

    hints = len(signature) - level.omega - level.rows
    places = (0, level.strength // 4 - 1, level.strength // 4, hints - 1, hints, len(signature) - 1)
    for bad in (
        *(flipped(signature, k) for k in places),
        *altered_hints(level, signature),
        bytes(len(signature)),
    ):
        assert verdict(build, one, bad) == Status.ERROR_INVALID
        assert not PEERS[build[0]].verify(one.pk, one.text, bad, one.context)
    for other in (
        one._replace(pk=flipped(one.pk, 0)),
        one._replace(pk=flipped(one.pk, len(one.pk) - 1)),
        one._replace(text=one.context[-1:] + one.text, context=one.context[:-1]),
    ):
        assert verdict(build, other, signature) == Status.ERROR_INVALID
    for length in (0, 1, len(signature) - 1, 2 * len(signature)):
        assert verdict(build, one, (2 * signature)[:length]) == Status.ERROR_LENGTH


@builds(SOME[:2])
def test_rounding_at_every_boundary(build):
    level, run = PARAMETER_SETS[build[0]], emulator(build).run
    gamma2, parts, bound = level.gamma2, (Q - 1) // (2 * level.gamma2), Q - 2**18
    near = (np.arange(0, Q, gamma2)[:, None] + np.arange(-2, 3)).ravel()
    values = np.concatenate([near, near - Q, [-bound, bound]])
    values = values[abs(values) <= bound]
    made = run(
        "rounded",
        [output("out", 12 * len(values)), Buffer("in", values.astype("<i4").tobytes()), len(values)],
    )
    high, low = level.decompose(values)
    expected = np.stack([high, low, (high + np.where(low > 0, 1, -1)) % parts], axis=1)
    assert (np.frombuffer(made.buffers["out"], "<i4").reshape(-1, 3) == expected).all()
    for high in (0, 1, parts - 1):
        for low in (-gamma2 - 1, -gamma2, 1 - gamma2, 0, gamma2, gamma2 + 1):
            moved = level.decompose(np.array(2 * gamma2 * high + low))[0] != high
            assert run("hint", [low, high]).value == moved


def test_timed_signatures_average_the_expected_attempts():
    for scheme, level in PARAMETER_SETS.items():
        timed = [case for case in operations.cases(scheme, "sign_derand") if case.weight is not None]
        attempts = [int(case.title.split()[-2]) for case in timed]
        assert np.average(attempts, weights=[case.weight for case in timed]) == pytest.approx(
            level.expected_attempts
        )


def test_a_product_that_could_overflow_its_lane_is_refused(monkeypatch):
    monkeypatch.setattr(arithmetic, "LANE_BITS", 8)
    with pytest.raises(CheckError, match="cannot hold 196"):
        api.prepare(api.SchemeRequest(name="ml-dsa-65", target="cortex-m4")).unverified()
