"""ML-DSA's transforms and products, and the range of each value that its C passes to one."""

import math
from dataclasses import replace
from functools import reduce

from ntt_gen.errors import CheckError
from ntt_gen.schemes.kit import Contents, Kit, hull
from ntt_gen.schemes.mldsa.codecs import Unpacked
from ntt_gen.schemes.mldsa.levels import DROPPED_BITS, Level, N, Q
from ntt_gen.spec.contract import Array, Contract, Operation
from ntt_gen.spec.interval import Interval
from ntt_gen.spec.jobs import Setting
from ntt_gen.spec.ring import Domain, Ring
from ntt_gen.spec.scheme import Form

LANE_BITS = 10  # of each of the two small products that share a coefficient

_MAIN = Domain(Ring(Q, N), (2,) * 8, 1753)
_SMALL, _SECOND = Domain(Ring(769, N), (2,) * 7, 7), Domain(Ring(3329, N), (2,) * 7, 17)

# No residue within this bound is congruent to another that is within 2^18, so a product that small comes out
# exactly. It is also what the C's rounding needs.
INVERSE_BOUND = Q - (1 << 18)
_SUMMAND = Interval.within(1 << 27)  # leaves room to add up a row of the matrix

_CHALLENGE = Contents(Interval.within(1), "the challenge")
_SCALED_CHALLENGE = Contents(Interval.within(1 << DROPPED_BITS), "the challenge")


def add_arithmetic(kit: Kit, level: Level, inputs: Unpacked) -> int:
    """Returns how many secrets share each coefficient of a product with the challenge."""
    # Without a long multiply that is safe for secrets, 16-bit primes beat the scheme's own.
    if kit.target.core.variable_time_long_multiply and kit.form is Form.SPEED:
        _narrow_arithmetic(kit, level, inputs)
        return 1
    _shared_arithmetic(kit, level, inputs)
    return 2


class _Products:
    """The kernels of one ring: transforms from and to int32_t, and products between them."""

    def __init__(
        self, kit: Kit, prefix: str, domains: tuple[Domain, ...], constant_time: bool = True
    ) -> None:
        self.kit, self.prefix, self.constant_time = kit, prefix, constant_time
        self.modulus = math.prod(domain.ring.modulus for domain in domains)
        self.setting = Setting(Ring(self.modulus, N), domains, align=4)
        self.bits, self.length = domains[0].ring.bits, N * len(domains)
        # A long multiply leaves Montgomery's factor by itself, and the inverse removes any for free.
        long_multiply = not (constant_time and kit.target.core.variable_time_long_multiply)
        self.scale = pow(2, -32, Q) if self.modulus == Q and long_multiply else 1

    def forward(self, *values: Contents) -> Contents:
        arrays = Array("r", self.bits, self.length, None), Array("a", 32, N, hull(*values))
        return self.kit.call(self._add(Operation.NTT, arrays, Interval.signed(self.bits)), a=list(values))

    def product(self, factors: list[Contents], b: Contents, rank: int = 1) -> Contents:
        arrays = (
            Array("r", self.bits, self.length, None),
            Array("a", self.bits, rank * self.length, hull(*factors)),
            Array("b", self.bits, rank * self.length, b.range),
        )
        operation = Operation.DOT if rank > 1 else Operation.BASEMUL
        name = self._add(operation, arrays, _SUMMAND.meet(Interval.signed(self.bits)), self.scale, rank)
        return self.kit.call(name, a=factors, b=b)

    def inverse(self, *values: Contents, exact_to: int = 0) -> None:
        """Where the true result is no larger than `exact_to`, it must come out as it is."""
        arrays = Array("r", 32, N, None), Array("a", self.bits, self.length, hull(*values))
        limit = Interval.within(INVERSE_BOUND if self.modulus == Q else self.modulus // 2)
        name = self._add(Operation.INTT, arrays, limit, pow(self.scale, -1, self.modulus))
        if self.kit.call(name, a=list(values)).range.magnitude + exact_to >= self.modulus:
            raise CheckError(f"{name} cannot give a product of up to {exact_to} exactly")

    def _add(
        self, operation: Operation, arrays: tuple[Array, ...], limit: Interval, scale: int = 1, rank: int = 1
    ) -> str:
        contract: Contract = self.setting.on_arrays(operation, arrays, limit, rank)
        self.kit.add(
            self.prefix + operation, replace(contract, scale=scale, constant_time=self.constant_time)
        )
        return self.prefix + operation


def _sum(*values: Contents) -> Contents:
    return Contents(reduce(Interval.plus, (value.range for value in values)), "a sum of products")


def _shared_arithmetic(kit: Kit, level: Level, inputs: Unpacked) -> None:
    """One set of kernels modulo q serves every product."""
    if level.beta >= 1 << LANE_BITS - 1:
        raise CheckError(f"a lane of {LANE_BITS} bits cannot hold {level.beta}")
    pair = Contents(Interval.within(level.eta + (level.eta << LANE_BITS)), "a pair of secrets")
    ring = _Products(kit, "", (_MAIN,))
    hat = ring.forward(inputs.secret, inputs.y, inputs.z, inputs.t0, inputs.t1, pair, _SCALED_CHALLENGE)
    if kit.form is Form.SPEED:
        product, row = ring.product([hat], hat), ring.product([inputs.matrix], hat, level.l)
    else:
        product = ring.product([hat, inputs.matrix], hat)
        row = _sum(*[product] * level.l)
    largest = level.tau * hull(pair, inputs.t0).magnitude
    ring.inverse(product, row, _sum(product, row), exact_to=largest)
    # The C names each kernel by its use, as it must where each use has kernels of its own.
    for name, kernel in kit.kernels.items():
        if isinstance(kernel.contract, Contract):
            uses = ("public",) if name == Operation.DOT else ("public", "secret", "t0")
            kit.aliases |= {f"{use}_{name}": name for use in uses}


def _narrow_arithmetic(kit: Kit, level: Level, inputs: Unpacked) -> None:
    """c * s modulo 769, c * t0 modulo 769 * 3329, and long multiplies for verification alone."""
    ring = _Products(kit, "", (_MAIN,))
    ring.inverse(ring.product([inputs.matrix], ring.forward(inputs.secret, inputs.y), level.l))

    for prefix, domains, factor in (
        ("secret_", (_SMALL,), inputs.secret),
        ("t0_", (_SMALL, _SECOND), inputs.t0),
    ):
        ring = _Products(kit, prefix, domains)
        hat = ring.forward(factor, _CHALLENGE)
        ring.inverse(ring.product([hat], hat), exact_to=level.tau * factor.range.magnitude)

    ring = _Products(kit, "public_", (_MAIN,), constant_time=False)
    hat = ring.forward(inputs.z, inputs.t1, _SCALED_CHALLENGE)
    ring.inverse(_sum(ring.product([hat], hat), ring.product([inputs.matrix], hat, level.l)))
