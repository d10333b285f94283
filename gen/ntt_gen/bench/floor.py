"""Lower bounds on cycles, from a count of the operations of the usual algorithm. See docs/benchmarks.md.

They leave out twiddle loads, spills, stalls, loop control, and reductions of sums. They are no theorem:
another algorithm could pass beneath them.
"""

import math
from dataclasses import replace

from ntt_gen.machine.core import Core
from ntt_gen.machine.isa import Kind
from ntt_gen.spec.contract import Contract, Operation
from ntt_gen.spec.keccak import STATE_BYTES, rotations
from ntt_gen.spec.ring import Domain, Shape

_PLANTARD_BITS = 17  # below this width a modular product can take two multiplications
_KECCAK_LOGIC = 40 + 10 + 50 + 100 + 2  # words of parities, theta's sums, their use, chi and iota
_THETA_ROTATIONS = 5


def arithmetic_floor(contract: Contract, core: Core) -> int | None:
    """None where no one algorithm is the usual one."""
    operation, inputs = contract.operation, contract.arrays[1:] or contract.arrays
    if operation is Operation.BASEINV or not (contract.domains or operation is Operation.REDUCE):
        return None
    sizes = [array.accepts.magnitude for array in inputs if array.accepts]
    if operation is Operation.REDUCE:
        instructions = 2.0 * contract.ring.degree
    else:
        costs = [_Costs(domain, core, contract.constant_time) for domain in contract.domains]
        instructions = sum(_operation(contract, cost, sizes) for cost in costs)
    loaded = sum(array.length * array.bits // 32 for array in inputs)
    stored = contract.arrays[0].length * contract.arrays[0].bits // 32
    return math.ceil(instructions * core.pipeline.plain + _memory(core, loaded, stored))


def keccak_floor(rounds: int, core: Core) -> int:
    instructions = _KECCAK_LOGIC
    if core.isa_name != "thumb2":  # where a rotation is free; elsewhere it is two shifts and a join
        halves = [half for amount in rotations().values() for half in (amount // 2, (amount + 1) // 2)]
        instructions += 3 * (_THETA_ROTATIONS + sum(half % 32 > 0 for half in halves))
    in_memory = STATE_BYTES // 4 - len(core.isa.allocatable)
    return math.ceil(rounds * (instructions * core.pipeline.plain + _memory(core, in_memory, in_memory)))


def _memory(core: Core, loads: int, stores: int) -> float:
    return loads * core.pipeline.least_cycles(Kind.LOAD) + stores * core.pipeline.least_cycles(Kind.STORE)


class _Costs:
    """Instructions for each step of arithmetic in one domain."""

    def __init__(self, domain: Domain, core: Core, constant_time: bool) -> None:
        self.domain, self.core, self.constant_time = domain, core, constant_time
        self.fuses = "dsp" in core.features  # a multiplication takes an addition along for nothing
        self.lanes = 2 if self.fuses and domain.ring.bits == 16 else 1
        if domain.ring.modulus.bit_length() <= _PLANTARD_BITS:
            self.modular_product = 2
        else:  # a high product, which takes three short ones where long ones leak, and two low ones
            self.modular_product = 5 if core.variable_time_long_multiply and constant_time else 3

    def layers(self, count: int) -> "_Costs":
        return _Costs(
            replace(self.domain, radices=self.domain.radices[:count]), self.core, self.constant_time
        )

    def transform(self, magnitude: int | None) -> float:
        """`magnitude` is that of a forward transform's input: small ones need no reduction at first."""
        ring, total = self.domain.ring, 0.0
        # A sum of twiddles, each q/4 on average, times the input.
        growth = math.inf if magnitude is None else magnitude * ring.modulus / 4
        for radix in self.domain.radices:
            products = ring.degree * (radix - 1) / radix
            additions = ring.degree * (radix - 1) - products * self.fuses
            growth *= radix
            if growth < 1 << 15:  # two coefficients to a register, on any core
                total += (products + additions) / 2
            else:
                total += products * self.modular_product + additions / self.lanes
        # In a cyclic ring the first twiddle of each layer is 1.
        trivial = ring.degree - self.domain.factor_degree if ring.shape is Shape.CYCLIC else 0
        return max(total - trivial * self.modular_product, total / 3)

    def base_products(self, rank: int, twiddled: int) -> float:
        """`rank` products summed, of which `twiddled` must multiply by each factor's constant."""
        d, factors = self.domain.factor_degree, self.domain.factors
        products, additions = rank * d * d, rank * d * d - d
        sums = products / min(self.lanes, d) if self.fuses else products + additions
        # A sum is reduced as a product is, less the multiplication that made it.
        return factors * (sums + d * (self.modular_product - 1) + twiddled * (d - 1) * self.modular_product)


def _operation(contract: Contract, costs: _Costs, magnitudes: list[int]) -> float:
    rank = contract.rank
    match contract.operation:
        case Operation.NTT:
            return costs.transform(magnitudes[0])
        case Operation.INTT:
            return costs.transform(None)
        case Operation.MULCACHE:
            return costs.domain.factors * costs.modular_product
        case Operation.BASEMUL | Operation.DOT:
            return costs.base_products(rank, twiddled=len(contract.arrays) < 4)
    rows = contract.arrays[0].length // contract.ring.degree
    # Nobody sees the domain of a whole product, so its transforms may stop at any layer.
    return min(
        rank * (rows * early.transform(magnitudes[0]) + early.transform(magnitudes[1]))
        + rows * (early.base_products(rank, twiddled=1) + early.transform(None))
        for early in map(costs.layers, range(1, len(costs.domain.radices) + 1))
    )
