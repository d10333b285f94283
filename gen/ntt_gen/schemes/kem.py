"""The public interface that the key-encapsulation mechanisms share."""

from collections.abc import Sequence

from ntt_gen.schemes.interface import RANDOMNESS, PublicFunction

DECAPS_PARAMETERS = "uint8_t *ss, const uint8_t *ct, const uint8_t *sk"


def sizes(public_key: int, secret_key: int, ciphertext: int, seed: int) -> dict[str, int]:
    return {
        "public_key": public_key,
        "secret_key": secret_key,
        "ciphertext": ciphertext,
        "seed": seed,
        "shared_secret": 32,
    }


def functions(
    *, keypair_derand: str, encaps_derand: str, decaps: str, after_decaps: Sequence[PublicFunction] = ()
) -> list[PublicFunction]:
    """Takes the scheme's own remarks on the functions that differ between schemes."""
    return [
        PublicFunction(
            "keypair",
            f"uint8_t *pk, uint8_t *sk, {RANDOMNESS}",
            "Makes a key pair. Returns {P}_ERROR_RANDOM if the source of randomness fails.",
        ),
        PublicFunction("keypair_derand", "uint8_t *pk, uint8_t *sk, const uint8_t *seed", keypair_derand),
        PublicFunction(
            "encaps",
            f"uint8_t *ct, uint8_t *ss, const uint8_t *pk, {RANDOMNESS}",
            "Makes a shared secret, and the ciphertext that carries it. Returns {P}_ERROR_RANDOM if the "
            "source of randomness fails, and {P}_ERROR_KEY if pk holds a coefficient that is not below q.",
        ),
        PublicFunction(
            "encaps_derand", "uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t m[32]", encaps_derand
        ),
        PublicFunction("decaps", DECAPS_PARAMETERS, decaps),
        *after_decaps,
        PublicFunction(
            "check_public_key",
            "const uint8_t *pk, size_t len",
            "The functions above take arrays of exactly the stated sizes. For bytes that arrive with a "
            "length of their own, these return {P}_ERROR_LENGTH if it is wrong, and {P}_ERROR_KEY for a "
            "malformed key.",
        ),
        PublicFunction("check_secret_key", "const uint8_t *sk, size_t len"),
        PublicFunction("check_ciphertext", "const uint8_t *ct, size_t len"),
    ]
