"""The longest call that any scheme is checked on must fit the emulator's limit."""

from ntt_gen.api import SchemeRequest, generate


def test_signing_in_little_stack_is_not_taken_for_an_endless_loop():
    output = generate(SchemeRequest(name="ml-dsa-87", target="cortex-m3", optimize="stack"))
    assert "known answers" in output.manifest.functions["ml_dsa_87_sign_derand"].tested
