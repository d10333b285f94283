"""Proofs about products that wrap on purpose, on the values of wrapping_values.py.

A result is right if its word is 2^lsb times the ring's own bilinear form, up to the top of the field that is
cut out of it.
"""

from dataclasses import replace
from functools import partial

import numpy as np

from ntt_gen.machine.isa import bits
from ntt_gen.spec.contract import Contract, Operation
from ntt_gen.spec.interval import Interval
from ntt_gen.verify import oracle
from ntt_gen.verify.proof.evaluation import units
from ntt_gen.verify.proof.execution import Calls, Execution
from ntt_gen.verify.proof.lifting import true_bounds
from ntt_gen.verify.proof.words import WORD_BITS, Word
from ntt_gen.verify.proof.wrapping_values import (
    BitField,
    NotWrapping,
    SignedCoefficient,
    WrappingForm,
    give_up,
)

LARGEST_DEGREE = 256  # a bilinear form has N^2 coefficients. Past this, only the range is proved

_ROWS = 128  # coefficients of a that one replay follows
_INT16_MODULUS = 1 << 16  # under which the ring's small coefficients keep their values, as int16


def wrapping_claims(calls: Calls) -> tuple[str, ...]:
    """What is shown of the values: nothing, for code of another kind or code that is wrong."""
    contract, n = calls.contract, calls.contract.ring.degree
    if contract.operation is not Operation.POLYMUL or any(array.length != n for array in contract.arrays):
        return ()
    try:
        for first in range(0, n, _ROWS):
            rows = range(first, min(n, first + _ROWS))
            # A list, since every execution is checked for its range, and so none may be skipped.
            congruent = [_check(run, rows) for run in calls.executions(partial(_input, contract, rows))]
            if not all(congruent):
                return () if contract.domains else ("output range",)
    except NotWrapping:
        return ()
    return "congruence", "output range"


def _input(contract: Contract, rows: range, array: int, index: int) -> WrappingForm:
    """Coefficient `index` of argument 1, which is a, or of argument 2, which is b."""
    n, name = contract.ring.degree, "a" if array == 1 else "b"
    followed = np.array(rows) if name == "a" else np.arange(n)
    coefficients = (followed == index).astype(np.uint32) if n <= LARGEST_DEGREE else None
    return WrappingForm(name, coefficients, input_bits=contract.arrays[array].bits)


def _check(execution: Execution, rows: range) -> bool:
    """Whether congruence is within reach. Gives up unless all that is within reach holds."""
    contract, results = execution.contract, _results(execution)
    fields = [result for result in results if isinstance(result, BitField)]
    is_within_reach = contract.ring.degree <= LARGEST_DEGREE and len(fields) == len(results)
    if is_within_reach:
        if not _are_the_product(contract, rows, fields):
            give_up()
        ranges = [*map(partial(_range, contract.ring.modulus), fields, true_bounds(contract))]
    else:
        ranges = [r.range if isinstance(r, BitField) else Interval(r.low, r.high) for r in results]
    if not all(map(contract.output.covers, ranges)):
        give_up()
    return is_within_reach


def _results(execution: Execution) -> list[BitField | Word]:
    """Fields of products as they were cut out, or words that were made from them."""
    place, size = execution.regions[0], execution.contract.arrays[0].bits // 8
    found: list[BitField | Word] = []
    for address in range(place.start, place.end, size):
        value = bits(execution.replay.memory.load(address, size, True), 0, WORD_BITS, True)
        if isinstance(value, SignedCoefficient):
            found.append(value.field)
        elif isinstance(value, Word) or (isinstance(value, BitField) and value.source.linear_in == "ab"):
            found.append(value)
        else:
            give_up()
    return found


def _are_the_product(contract: Contract, rows: range, results: list[BitField]) -> bool:
    """Whether each field is congruent to its coefficient of the integer product, mod 2^width."""
    n, ring = contract.ring.degree, replace(contract.ring, modulus=_INT16_MODULUS)
    # weights[k][e] is what X^e adds to coefficient k of the result.
    remainders = oracle.ring_remainders(ring, units(2 * n, range(2 * n)).T).astype(np.int16).T
    weights = (remainders.astype(np.int64) * contract.scale).astype(np.uint32)
    exponents = np.add.outer(np.array(rows), np.arange(n))
    for field, weight in zip(results, weights, strict=True):
        found, top = field.source.coefficients, field.lsb + field.width
        if found is None or top > field.source.known_bits:
            return False
        difference = found - (weight << field.lsb)[exponents]
        if np.any(difference << WORD_BITS - top):
            return False
    return True


def _range(modulus: int, field: BitField, bound: int) -> Interval:
    """Of a field that is right mod 2^width. Unless that settles it mod q, it must hold the integer."""
    if (1 << field.width) % modulus == 0:
        return field.range
    return Interval.within(bound) if field.range.covers(Interval.within(bound)) else give_up()
