"""A function's checks may run in any order and on any process, and all must pass."""

import pytest

from ntt_gen.api import CheckError, Request, generate
from ntt_gen.products.workers import results_of
from ntt_gen.verify.run import Aspect, Verification, linked
from ntt_gen.verify.toolchain import BUNDLED
from verify.support import edited, small


def verification_of(files, manifest):
    return Verification(linked(files, manifest, BUNDLED), manifest)


def test_two_workers_give_the_files_of_one():
    request = Request(modulus=3329, degree=32, layers=4, prefix="p", target="rv32im", functions="ntt")
    assert generate(request, workers=2).files == small("rv32im", "ntt").files


def test_the_order_of_the_checks_changes_nothing():
    output = small("rv32im", "ntt")
    verification = verification_of(output.files, output.manifest)
    findings = results_of(verification.run, verification.checks()[::-1], 2)
    assert verification.concluded(findings) == output.manifest
    findings.popitem()
    with pytest.raises(AssertionError):
        verification.concluded(findings)


@pytest.mark.parametrize("aspect", [Aspect.PROOF, Aspect.RESULTS])
def test_a_fault_that_one_worker_finds_ends_the_run(aspect):
    output = small("rv32im", "ntt")
    verification = verification_of(edited(output, "p_ntt.S", r"\bsub ", "add "), output.manifest)
    checks = [check for check in verification.checks() if check.aspect in (Aspect.TRACES, aspect)]
    with pytest.raises(CheckError, match="wrong"):
        results_of(verification.run, checks, 2)
