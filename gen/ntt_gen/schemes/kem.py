"""The public interface that the key-encapsulation mechanisms share."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ntt_gen.emit.header import Declaration
from ntt_gen.schemes import words

_RANDOM = "{p}_random random, void *context"
_FUNCTIONS = {
    "keypair": (
        f"uint8_t *pk, uint8_t *sk, {_RANDOM}",
        "Makes a key pair. Returns {P}_ERROR_RANDOM if the source of randomness fails.",
    ),
    "keypair_derand": ("uint8_t *pk, uint8_t *sk, const uint8_t *seed", ""),
    "encaps": (
        f"uint8_t *ct, uint8_t *ss, const uint8_t *pk, {_RANDOM}",
        "Makes a shared secret, and the ciphertext that carries it. Returns {P}_ERROR_RANDOM if the source "
        "of randomness fails, and {P}_ERROR_KEY if pk holds a coefficient that is not below q.",
    ),
    "encaps_derand": ("uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t m[32]", ""),
    "decaps": ("uint8_t *ss, const uint8_t *ct, const uint8_t *sk", ""),
}
_CHECKS = {
    "check_public_key": (
        "const uint8_t *pk, size_t len",
        "The functions above take arrays of exactly the stated sizes. For bytes that arrive with a length "
        "of their own, these return {P}_ERROR_LENGTH if it is wrong, and {P}_ERROR_KEY for a malformed key.",
    ),
    "check_secret_key": ("const uint8_t *sk, size_t len", ""),
    "check_ciphertext": ("const uint8_t *ct, size_t len", ""),
}
OPERATIONS = (*_FUNCTIONS, *_CHECKS)


class Sizes(NamedTuple):
    public_key: int
    secret_key: int
    ciphertext: int
    seed: int
    shared_secret: int = 32


def function(prefix: str, name: str, parameters: str, remark: str) -> Declaration:
    """In the texts, {p} is the prefix and {P} the prefix in capitals."""
    names = {"p": prefix, "P": prefix.upper()}
    remarks = (remark.format_map(names),) if remark else ()
    return Declaration(f"int {prefix}_{name}({parameters.format_map(names)});", remarks)


def declarations(
    prefix: str, sizes: Sizes, remarks: Mapping[str, str], after_decaps: Sequence[Declaration] = ()
) -> list[Declaration]:
    """`remarks` has the scheme's own words for the functions that differ between schemes."""
    main, checks = (
        [
            function(prefix, name, parameters, remarks.get(name, usual))
            for name, (parameters, usual) in group.items()
        ]
        for group in (_FUNCTIONS, _CHECKS)
    )
    return [words.sizes(prefix, **sizes._asdict()), *main, *after_decaps, *checks]
