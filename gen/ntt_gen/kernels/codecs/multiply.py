"""Adds part of a base product to a sum, with one operand still packed: for schemes that stream a matrix.

Products are reduced by Plantard's method. The word x / q mod 2^32 is the fraction k / q of the number k that
is congruent to -x / 2^32, and off by only x / q, so rounding q times it gives k.
"""

from ntt_gen.errors import CheckError
from ntt_gen.kernels.codecs.stream import Stream
from ntt_gen.spec.codec import MultiplyAdd
from ntt_gen.spec.interval import Interval


def multiply_add(contract: MultiplyAdd, stream: Stream) -> None:
    q, width, select = contract.modulus, contract.width, stream.select
    largest = 2 * contract.a.magnitude * (1 << width)
    # Keeping a fraction's top half, and rounding by a whole number of its steps, can each lose 2^16 * q.
    if largest + (q << 17) >= 1 << 31 or not Interval.signed(contract.bits).covers(contract.output):
        raise CheckError(f"products of {contract.a} and {width} bits cannot be added to {contract.onto}")
    roots = stream.pointer("roots", stream.fields)  # a word for each four fields
    inverse = select.constant(pow(q, -1, 1 << 32), "1 / q mod 2^32")
    for first in range(0, stream.fields, 4):
        root = stream.loop.load(roots, first, 4)
        for index, sign in ((first, 1), (first + 2, -1)):
            a0, a1, r0, r1 = (stream.load(name, index + k) for name in "ar" for k in (0, 1))
            b0, b1 = (stream.reader.field((index + k) * width, width) for k in (0, 1))
            twisted = select.fraction_nearest(select.multiply(b1, root), q)
            high = select.multiply(a0, b1, select.multiply(a1, b0))
            low = select.multiply(a1, twisted, select.multiply(a0, b0), sign)
            stream.store("r", index + 1, select.fraction_nearest(select.multiply(high, inverse), q, r1))
            stream.store("r", index, select.fraction_nearest(select.multiply(low, inverse), q, r0))
