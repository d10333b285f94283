"""The calls that an ML-DSA library is checked on, with the reference's answers."""

from collections.abc import Iterator
from dataclasses import replace

from ntt_gen.verify.emulator import Buffer
from ntt_gen.verify.schemes import randomness
from ntt_gen.verify.schemes.case import Case, output
from ntt_gen.verify.schemes.mldsa import signing, verifying
from ntt_gen.verify.schemes.mldsa.reference import PARAMETER_SETS, MlDsa


def cases(scheme: str) -> Iterator[Case]:
    level = PARAMETER_SETS[scheme]
    yield from _keypairs(level)
    yield from signing.cases(level)
    yield from verifying.cases(level)


def _keypairs(level: MlDsa) -> Iterator[Case]:
    for offset in (0, 1):
        seed = signing.named_bytes(f"seed {offset}", 32)
        pk, sk = level.keypair(seed)
        arguments = [output("pk", len(pk)), output("sk", len(sk)), Buffer("seed", seed)]
        case = Case(f"a seed at offset {offset}", arguments, {"pk": pk, "sk": sk}, secret=("seed",))
        case = replace(case.misaligned(offset) if offset else case.timed(), operation="keypair_derand")
        yield from (case, randomness.drawing(case, "seed", "keypair"))
    yield from randomness.failing(case, "seed", "keypair")
