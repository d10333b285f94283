"""The parameter sets of FIPS 204, in its names."""

from dataclasses import dataclass

Q, N, DROPPED_BITS = 8380417, 256, 13
T1_BITS = Q.bit_length() - DROPPED_BITS


@dataclass(frozen=True)
class Level:
    name: str
    k: int
    l: int  # noqa: E741
    eta: int
    tau: int
    gamma1: int
    gamma2: int
    omega: int
    c_tilde_bytes: int

    @property
    def beta(self) -> int:
        return self.tau * self.eta

    @property
    def eta_bits(self) -> int:
        return (2 * self.eta).bit_length()

    @property
    def z_bits(self) -> int:
        return self.gamma1.bit_length()

    @property
    def w1_bits(self) -> int:
        return ((Q - 1) // (2 * self.gamma2) - 1).bit_length()


LEVELS = {
    "ml-dsa-44": Level("ML-DSA-44", 4, 4, 2, 39, 1 << 17, (Q - 1) // 88, 80, 32),
    "ml-dsa-65": Level("ML-DSA-65", 6, 5, 4, 49, 1 << 19, (Q - 1) // 32, 55, 48),
    "ml-dsa-87": Level("ML-DSA-87", 8, 7, 2, 60, 1 << 19, (Q - 1) // 32, 75, 64),
}
