"""The test bench's polynomials. Every expected value comes from the verifier's oracle."""

import random

import numpy as np

from ntt_gen.rtl.layout import Layout
from ntt_gen.verify import oracle

CASES = 3


def frames(layout: Layout) -> dict[str, list[int]]:
    """For each role, the beats of CASES frames. Case i multiplies polynomial i by the next, cyclically."""
    domain, q, n = layout.domain, layout.modulus, layout.degree
    largest = (1 << layout.width) - 1
    rng = random.Random(0)
    extremes = (0, 1, q - 1, q, largest)
    polynomials = np.array(
        [
            [int(rng.random() * q) for _ in range(n)],
            [int(rng.random() * (largest + 1)) for _ in range(n)],
            [extremes[int(rng.random() * len(extremes))] for _ in range(n)],
        ]
    )
    transforms = oracle.remainders(domain, polynomials)
    order = layout.coefficient_order()
    roles = {
        "POLYNOMIAL": polynomials[:, order],
        "REDUCED": polynomials[:, order] % q,
        "TRANSFORM": transforms,
        "UNREDUCED": np.where(transforms + q <= largest, transforms + q, transforms),
        "POINTWISE": oracle.factor_products(domain, transforms, np.roll(transforms, -1, axis=0)),
        "PRODUCT": oracle.ring_products(domain.ring, polynomials, np.roll(polynomials, -1, axis=0))[:, order],
    }
    return {role: _beats(layout, rows.ravel().tolist()) for role, rows in roles.items()}


def _beats(layout: Layout, values: list[int]) -> list[int]:
    return [
        sum(values[start + lane] << (lane * layout.width) for lane in range(layout.lanes))
        for start in range(0, len(values), layout.lanes)
    ]
