"""ML-DSA (FIPS 204): its public functions, and the constants of templates/schemes/mldsa."""

from ntt_gen.errors import CheckError
from ntt_gen.schemes.interface import RANDOMNESS, PublicFunction
from ntt_gen.schemes.kit import Design, Kit
from ntt_gen.schemes.mldsa.arithmetic import INVERSE_BOUND, LANE_BITS, add_arithmetic
from ntt_gen.schemes.mldsa.codecs import SAMPLER, add_codecs
from ntt_gen.schemes.mldsa.levels import DROPPED_BITS, LEVELS, T1_BITS, Level, N, Q

_SEED_BYTES, _TR_BYTES = 32, 64
_FRAME_BYTES = 640  # clang -O3 needs the most, a little over 400
_ROUGH_BITS = 7  # Decompose drops these first, so that its product fits in 32 bits

_MESSAGE = "const uint8_t *m, size_t mlen,\n    const uint8_t *ctx, size_t ctxlen"
_FUNCTIONS = (
    PublicFunction(
        "keypair",
        f"uint8_t *pk, uint8_t *sk, {RANDOMNESS}",
        "Makes a key pair. On {P}_ERROR_RANDOM both keys are zeros.",
    ),
    PublicFunction(
        "keypair_derand",
        "uint8_t *pk, uint8_t *sk, const uint8_t *seed",
        "Makes the key pair of a 32-byte seed, which is as secret as the key.",
    ),
    PublicFunction(
        "sign",
        f"uint8_t *sig, {_MESSAGE}, const uint8_t *sk, {RANDOMNESS}",
        "Signs m under the context string ctx, in the standard's default, hedged way. m and ctx may be null "
        "if they are empty. Returns {P}_ERROR_LENGTH if ctxlen is over 255, {P}_ERROR_KEY if sk is "
        "malformed, or {P}_ERROR_RANDOM; sig is then zeros. It takes a varying number of attempts.",
    ),
    PublicFunction(
        "sign_deterministic",
        f"uint8_t *sig, {_MESSAGE}, const uint8_t *sk",
        "The same with no randomness. That gives less protection against faults and side channels.",
    ),
    PublicFunction(
        "sign_derand",
        f"uint8_t *sig, {_MESSAGE}, const uint8_t rnd[32], const uint8_t *sk",
        "The same with the random bytes given.",
    ),
    PublicFunction(
        "verify",
        f"const uint8_t *sig, size_t siglen, {_MESSAGE}, const uint8_t *pk",
        "Returns {P}_OK, which is 0, only for a valid signature. Otherwise it returns {P}_ERROR_LENGTH if "
        "siglen is wrong or ctxlen is over 255, or {P}_ERROR_INVALID. Its time depends on its inputs, but it "
        "leaves no trace of them on the stack or in registers.",
    ),
)


def design(kit: Kit) -> Design:
    level = LEVELS[kit.scheme]
    lanes = add_arithmetic(kit, level, add_codecs(kit, level))
    reciprocal, reciprocal_bits = _reciprocal(level.gamma2)
    return Design(
        summary=[f"{level.name}, the digital signatures of FIPS 204."],
        sizes=_sizes(level),
        functions=_FUNCTIONS,
        template="schemes/mldsa/main.c.j2",
        view={
            "level": level,
            "q": Q,
            "dropped_bits": DROPPED_BITS,
            "slack": SAMPLER.slack,
            "inverse_bound": INVERSE_BOUND,
            "rough_bits": _ROUGH_BITS,
            "reciprocal": reciprocal,
            "reciprocal_bits": reciprocal_bits,
            "lanes": lanes,
            "lane_bits": LANE_BITS,
        },
        frame_bytes=_FRAME_BYTES,
    )


def _sizes(level: Level) -> dict[str, int]:
    per_bit = N // 8  # bytes of a packed polynomial, for each bit of its fields
    secret_bits = (level.k + level.l) * level.eta_bits + level.k * DROPPED_BITS
    return {
        "public_key": _SEED_BYTES + per_bit * level.k * T1_BITS,
        "secret_key": 2 * _SEED_BYTES + _TR_BYTES + per_bit * secret_bits,
        "signature": level.c_tilde_bytes + per_bit * level.l * level.z_bits + level.omega + level.k,
        "seed": _SEED_BYTES,
    }


def _reciprocal(gamma2: int) -> tuple[int, int]:
    """The multiplier and shift with which the C finds a high part, checked at both ends of every part."""

    def high_part(r: int, multiplier: int, bits: int) -> int:
        rough = (r + (1 << _ROUGH_BITS) - 1) >> _ROUGH_BITS
        return (rough * multiplier + (1 << bits - 1)) >> bits

    ends = [(-gamma2, 0)]
    for high in range((Q - 1) // (2 * gamma2)):
        ends += [((2 * high - 1) * gamma2 + 1, high), ((2 * high + 1) * gamma2, high)]
    for bits in range(16, 26):  # any more, and the largest product would pass 31 bits
        multiplier = (1 << _ROUGH_BITS + bits) // (2 * gamma2)
        if all(high_part(r, multiplier, bits) == high for r, high in ends):
            return multiplier, bits
    raise CheckError(f"no 32-bit product divides by {2 * gamma2}")
