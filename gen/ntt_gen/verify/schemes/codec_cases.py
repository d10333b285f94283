"""Calls of the kernels between bytes and coefficients, with the answers that their definitions give."""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ntt_gen.errors import CheckError
from ntt_gen.spec.codec import LANE_BYTES, Codec, Decode, Encode, MultiplyAdd, Rule, Sample
from ntt_gen.spec.interval import Interval
from ntt_gen.spec.keccak import STATE_BYTES
from ntt_gen.verify.emulator import Buffer
from ntt_gen.verify.keccak_oracle import interleaved
from ntt_gen.verify.schemes.case import Case, flipped, one_bit_of_each_byte, output
from ntt_gen.verify.schemes.fields import Integers, binomial, compressed, decompressed, packed, ternary

FEWEST_ROWS = 8
WORD = 4
SHAKE128_RATE = 21 * LANE_BYTES

_WHOLE_RANGE = 1 << 16  # a range of up to this many values is tried in full
_JUNK = Interval(-99, 99)  # in an array that is only written
_SAMPLED_BLOCKS = 60
_FLAG = Buffer("flag", bytes(WORD), writable=True)


class Trial(NamedTuple):
    case: Case
    raises_flag: bool = False


class Sampling(NamedTuple):
    lanes: Buffer  # one block of SHAKE128
    wanted: int
    kept: Buffer  # what the sampler should append


def trials(contract: Encode | Decode | MultiplyAdd) -> list[Trial]:
    rng = np.random.default_rng(0)
    match contract:
        case Encode():
            return list(_encodings(contract, rng))
        case Decode():
            return list(_decodings(contract, rng))
        case MultiplyAdd():
            return list(_products(contract, rng))


def coefficients(name: str, values: Integers, bits: int, writable: bool = False) -> Buffer:
    """They are aligned to a word, and to nothing larger."""
    return Buffer(name, values.astype(f"<i{bits // 8}").tobytes(), writable, offset=WORD)


def span(values: Integers) -> Interval:
    return Interval(int(values.min()), int(values.max()))


def _rows(contract: Codec, rng: np.random.Generator, *ranges: Interval) -> Iterator[list[Integers]]:
    """Arrays that between them hold every value of each range if it is small, and then only its ends."""
    sizes = [each.width + 1 if each.width < _WHOLE_RANGE else 0 for each in ranges]
    rows = max(FEWEST_ROWS, math.ceil(max(sizes) / contract.count))
    columns = []
    for (low, high), size in zip(ranges, sizes, strict=True):
        values = rng.integers(low, high + 1, rows * contract.count)
        values[:size] = np.arange(low, low + size)
        ends = rng.choice([low, high], 2 * contract.count)
        columns.append(np.concatenate([rng.permutation(values), ends]).reshape(-1, contract.count))
    return map(list, zip(*columns, strict=True))


def _encodings(contract: Encode, rng: np.random.Generator) -> Iterator[Trial]:
    q, width = contract.modulus, contract.width
    for row in _rows(contract, rng, *(term.accepts for term in contract.terms)):
        fields = np.dot([term.weight for term in contract.terms], row) + contract.offset
        if contract.rule is not Rule.PLAIN:
            fields = fields % q if contract.rule is Rule.RESIDUE else compressed(fields, width, q)
        data = packed(fields, width)
        arrays = [coefficients(name, values, contract.bits) for name, values in zip("ab", row, strict=False)]
        if contract.compares:
            yield Trial(Case("equal bytes", [Buffer("bytes", data), *arrays, _FLAG]))
        else:
            yield Trial(Case("values in range", [output("bytes", len(data)), *arrays], {"bytes": data}))
    if contract.compares:
        for bit in one_bit_of_each_byte(len(data)):
            arguments = [Buffer("bytes", flipped(data, bit)), *arrays, _FLAG]
            yield Trial(Case(f"byte {bit // 8}", arguments), raises_flag=True)


def _decodings(contract: Decode, rng: np.random.Generator) -> Iterator[Trial]:
    below, any_field = contract.below, Interval(0, (1 << contract.width) - 1)
    rows = list(_rows(contract, rng, any_field, contract.onto or _JUNK))
    if below is not None:
        # Rows with no field too large, and then with one, in each place in turn.
        old = rows[0][1]
        rows += [[np.minimum(fields, below - 1), old] for fields, _ in rows]
        rows += [[below - 1 + one, old] for one in np.eye(contract.count, dtype=np.int64)]
    for fields, old in rows:
        result = contract.offset + contract.weight * _meaning(contract, fields)
        if contract.onto:
            result += old
        if not contract.output.covers(span(result)):
            raise CheckError(f"can give values outside {contract.output}")
        data = packed(fields, contract.width)
        arguments = [
            coefficients("r", old, contract.bits, writable=True),
            Buffer("bytes", _as_lanes(data) if contract.interleaved else data),
        ]
        if below is not None:
            arguments.append(_FLAG)
        case = Case("a row of fields", arguments, {"r": coefficients("r", result, contract.bits).data})
        yield Trial(case, raises_flag=below is not None and bool(fields.max() >= below))


def _meaning(contract: Decode, fields: Integers) -> Integers:
    match contract.rule:
        case Rule.BINOMIAL:
            return binomial(fields, contract.width)
        case Rule.TERNARY:
            return ternary(fields)
        case Rule.COMPRESSED:
            return decompressed(fields, contract.width, contract.modulus)
    return fields


def _as_lanes(data: bytes) -> bytes:
    parts = (data[at : at + STATE_BYTES] for at in range(0, len(data), STATE_BYTES))
    return b"".join(interleaved(part.ljust(STATE_BYTES, b"\0")) for part in parts)[: len(data)]


def _products(contract: MultiplyAdd, rng: np.random.Generator) -> Iterator[Trial]:
    """The answers are residues, in [0, q)."""
    q = contract.modulus
    for old, a, b in _rows(contract, rng, contract.onto, contract.a, Interval(0, (1 << contract.width) - 1)):
        roots = rng.integers(1, q, contract.count // 4)
        root_of_pair = np.stack([roots, -roots], axis=1).ravel()
        (a0, a1), (b0, b1) = a.reshape(-1, 2).T, b.reshape(-1, 2).T
        product = np.stack([a0 * b0 + a1 * b1 * root_of_pair, a0 * b1 + a1 * b0], axis=1).ravel() % q
        result = (old - product * pow(2, -32, q)) % q
        arguments = [
            coefficients("r", old, contract.bits, writable=True),
            coefficients("a", a, contract.bits),
            Buffer("bytes", packed(b, contract.width)),
            coefficients("roots", np.array([contract.root_word(int(root)) for root in roots]), 32),
        ]
        yield Trial(Case("values in range", arguments, {"r": coefficients("r", result, contract.bits).data}))


def samplings(contract: Sample) -> Iterator[Sampling]:
    """Blocks of random fields, and of those next to q. The last is random, and is taken whole."""
    q, width, rng = contract.modulus, contract.width, random.Random(0)
    count, group, used_bits = 8 * SHAKE128_RATE // width, contract.slack + 1, (1 << q.bit_length()) - 1
    edges = [0, q - 1, q, used_bits, (1 << width) - 1]
    for remaining in reversed(range(_SAMPLED_BLOCKS)):
        fields = [rng.choice(edges) if remaining % 2 else rng.getrandbits(width) for _ in range(count)]
        wanted = rng.randrange(1, count) if remaining else count
        kept: list[int] = []
        for start in range(0, count, group):
            if len(kept) < wanted:
                candidates = (field & used_bits for field in fields[start : start + group])
                kept += [candidate for candidate in candidates if candidate < q]
        lanes = Buffer("lanes", _as_lanes(packed(fields, width)), offset=WORD)
        yield Sampling(lanes, wanted, coefficients("next", np.array(kept), contract.bits))
