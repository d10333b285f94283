"""ML-DSA's kernels between bytes and coefficients."""

from dataclasses import dataclass

from ntt_gen.schemes.kit import Contents, Kit
from ntt_gen.schemes.mldsa.levels import DROPPED_BITS, T1_BITS, Level, Q
from ntt_gen.spec.codec import Decode, Encode, Rule, Sample, Term
from ntt_gen.spec.interval import Interval

SAMPLER = Sample(modulus=Q, width=24, bits=32)


@dataclass(frozen=True)
class Unpacked:
    """What the codecs and the samplers give to the arithmetic."""

    matrix: Contents
    secret: Contents
    y: Contents
    z: Contents
    t0: Contents
    t1: Contents


def add_codecs(kit: Kit, level: Level) -> Unpacked:
    """A field holds a coefficient, or, where there is an offset, the offset less the coefficient."""

    def encode(name: str, width: int, given: Contents, offset: int = 0) -> None:
        terms = (Term(given.range, -1 if offset else 1),)
        contract = Encode(modulus=Q, width=width, bits=32, rule=Rule.PLAIN, terms=terms, offset=offset)
        kit.add_and_call(name, contract, a=given)

    def decode(name: str, width: int, offset: int = 0, below: int | None = None) -> Contents:
        sign = -1 if offset else 1
        contract = Decode(
            modulus=Q, width=width, bits=32, rule=Rule.PLAIN, weight=sign, offset=offset, below=below
        )
        return kit.add_and_call(name, contract)

    matrix = kit.add_and_call("sample_matrix", SAMPLER)
    half = 1 << DROPPED_BITS - 1
    secret = Contents(Interval.within(level.eta), "a secret that was sampled or checked")
    encode("encode_s", level.eta_bits, secret, level.eta)
    encode("encode_t0", DROPPED_BITS, Contents(Interval(1 - half, half), "Power2Round"), half)
    encode("encode_t1", T1_BITS, Contents(Interval(0, (Q - 2 + half) >> DROPPED_BITS), "Power2Round"))
    accepted = Contents(Interval.within(level.gamma1 - level.beta - 1), "a z that was accepted")
    encode("encode_z", level.z_bits, accepted, level.gamma1)
    decode("decode_s", level.eta_bits, level.eta, below=2 * level.eta + 1)
    z = decode("decode_z", level.z_bits, level.gamma1)
    y = decode("decode_y", level.z_bits, level.gamma1)
    return Unpacked(
        matrix, secret, y, z, decode("decode_t0", DROPPED_BITS, half), decode("decode_t1", T1_BITS)
    )
