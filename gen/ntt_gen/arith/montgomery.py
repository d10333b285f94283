"""Signed Montgomery reduction: (x - m*q) / 2^bits, where m = x/q mod 2^bits is signed."""

from ntt_gen.arith.residues import Number, centred
from ntt_gen.spec.interval import Interval


def multiplier(factor: Number, modulus: int, bits: int) -> Number:
    """The b whose product with a reduces to factor * a."""
    return centred(factor % modulus * pow(2, bits, modulus), modulus)


def output_range(products: Interval, modulus: int, bits: int) -> Interval:
    """Rounded outward."""
    low, high = products.plus(Interval.within(modulus << bits - 1))  # the most that m*q can be
    return Interval(low >> bits, -(-high >> bits))
