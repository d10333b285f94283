"""Tests the kernels between bytes and coefficients against their definitions, in plain integers."""

import random
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ntt_gen.errors import CheckError, InputError
from ntt_gen.spec.codec import LANE_BYTES, Codec, Decode, Encode, MultiplyAdd, Rule, Sample
from ntt_gen.spec.interval import Interval
from ntt_gen.spec.manifest import FILE_NAME, CodecEntry
from ntt_gen.verify.emulator import Argument, Buffer, Emulator
from ntt_gen.verify.figures import measured
from ntt_gen.verify.keccak_oracle import interleaved
from ntt_gen.verify.proof import Proof, prove_on_every_path, prove_safety
from ntt_gen.verify.proof.addresses import Extent
from ntt_gen.verify.schemes.case import Case, output
from ntt_gen.verify.schemes.fields import Integers, binomial, compressed, decompressed, packed, ternary

_WHOLE_RANGE = 1 << 16  # a range of up to this many values is tried in full
_FEWEST_ROWS = 8
_CLAIMS = ("values", "memory safety", "calling convention")
_STATE_BYTES = 200
_WORD = 4
_FLAG = Buffer("flag", bytes(4), writable=True)


def verified(emulator: Emulator, symbol: str, entry: CodecEntry) -> CodecEntry:
    contract, rng = entry.contract, np.random.default_rng(0)
    _require_sensible(symbol, contract)
    if isinstance(contract, Sample):
        first = _try_sample(emulator, symbol, contract)
    else:
        makers = {Encode: _encodings, Decode: _decodings, MultiplyAdd: _products}
        tried = list(makers[type(contract)](contract, rng))  # type: ignore[operator]
        # Each alignment may have a path of its own. Word-aligned bytes come last: the figures are for them.
        for offset in range(contract.align, _WORD + 1, contract.align):
            placed = [(_with_bytes_at(case, offset), flagged) for case, flagged in tried]
            for case, flagged in placed if offset in (contract.align, _WORD) else placed[:_FEWEST_ROWS]:
                _try(emulator, symbol, contract, case, flagged)
            first = placed[0][0]
    trace = emulator.call(symbol, first.arguments).trace
    return measured(entry, trace, _CLAIMS, *_proof(emulator, symbol, contract))


def _proof(emulator: Emulator, symbol: str, contract: Codec) -> Proof:
    image, target = emulator.image, emulator.target
    if isinstance(contract, Sample):
        return prove_on_every_path(
            image, target, symbol, ["next", "lanes", "lanes", "next"], constant_time=False
        )
    arrays = [
        Extent(p.name, p.length * p.bits // 8, contract.align if p.bits == 8 else _WORD, p.written)
        for p in contract.parameters
    ]
    return prove_safety(image, target, symbol, arrays)


def _with_bytes_at(case: Case, offset: int) -> Case:
    arguments = [
        replace(a, offset=offset) if isinstance(a, Buffer) and a.name == "bytes" else a
        for a in case.arguments
    ]
    return replace(case, title=f"{case.title}, with the bytes at {offset % _WORD} mod 4", arguments=arguments)


def _try(emulator: Emulator, symbol: str, contract: Codec, case: Case, flagged: bool) -> None:
    outcome = emulator.run(symbol, case.arguments)
    buffers = dict(outcome.buffers)
    if any(buffers.get("flag", b"")) != flagged:
        raise CheckError(f"{'misses' if flagged else 'reports'} a fault in {case.title}")
    if isinstance(contract, MultiplyAdd):
        buffers["r"] = _residues(contract, buffers["r"])
    case.judge(outcome._replace(value=0, buffers=buffers))


def _require_sensible(symbol: str, contract: Codec) -> None:
    if not (
        2 < contract.modulus < 1 << 24
        and 1 <= contract.width <= 24
        and contract.bits in (16, 32)
        and contract.align in (1, 4)
        and contract.count in range(16, 4097, 16)
        and (not isinstance(contract, Encode) or len(contract.terms) in (1, 2))
        and (not isinstance(contract, Sample) or contract.width in (12, 24))
        and all(
            p.accepts.width >= 0 and Interval.signed(p.bits).covers(p.accepts)
            for p in contract.parameters
            if p.accepts
        )
    ):
        raise InputError(f"{FILE_NAME} has a bad contract for {symbol}")


def _rows(contract: Codec, rng: np.random.Generator, *ranges: Interval) -> Iterator[list[Integers]]:
    """Arrays that between them hold every value of each range if it is small, and then only its ends."""
    sizes = [r.width + 1 if r.width < _WHOLE_RANGE else 0 for r in ranges]
    rows = max(_FEWEST_ROWS, -(-max(sizes) // contract.count))
    columns = []
    for (low, high), size in zip(ranges, sizes, strict=True):
        values = rng.integers(low, high + 1, rows * contract.count)
        values[:size] = np.arange(low, low + size)
        ends = rng.choice([low, high], 2 * contract.count)
        columns.append(np.concatenate([rng.permutation(values), ends]).reshape(-1, contract.count))
    return map(list, zip(*columns, strict=True))


def _array(name: str, values: Integers, bits: int, writable: bool = False) -> Buffer:
    return Buffer(name, values.astype(f"<i{bits // 8}").tobytes(), writable, offset=4)


def _encodings(contract: Encode, rng: np.random.Generator) -> Iterator[tuple[Case, bool]]:
    q, width = contract.modulus, contract.width
    for row in _rows(contract, rng, *(term.accepts for term in contract.terms)):
        fields = np.dot([term.weight for term in contract.terms], row) + contract.offset
        if contract.rule is not Rule.PLAIN:
            fields = fields % q if contract.rule is Rule.RESIDUE else compressed(fields, width, q)
        data = packed(fields, width)
        arrays = [_array("ab"[k], values, contract.bits) for k, values in enumerate(row)]
        if contract.compares:
            yield Case("equal bytes", [Buffer("bytes", data), *arrays, _FLAG]), False
        else:
            room = output("bytes", len(data))
            yield Case("values in range", [room, *arrays], {"bytes": data}), False
    for place in range(len(data) * contract.compares):
        altered = bytearray(data)
        altered[place] ^= 1 << rng.integers(8)
        yield Case(f"byte {place}", [Buffer("bytes", bytes(altered)), *arrays, _FLAG]), True


def _decodings(contract: Decode, rng: np.random.Generator) -> Iterator[tuple[Case, bool]]:
    width, below = contract.width, contract.below
    rows = list(_rows(contract, rng, Interval(0, (1 << width) - 1), contract.onto or Interval(-99, 99)))
    if below is not None:
        old = rows[0][1]
        rows += [[np.minimum(fields, below - 1), old] for fields, _ in rows]
        rows += [[below - 1 + one, old] for one in np.eye(contract.count, dtype=np.int64)]
    for fields, old in rows:
        data, meant = packed(fields, width), fields
        if contract.interleaved:
            data = _as_lanes(data)
        if contract.rule is Rule.BINOMIAL:
            meant = binomial(fields, width)
        elif contract.rule is Rule.TERNARY:
            meant = ternary(fields)
        elif contract.rule is Rule.COMPRESSED:
            meant = decompressed(fields, width, contract.modulus)
        result = contract.offset + contract.weight * meant + old * bool(contract.onto)
        if not contract.output.covers(Interval(int(result.min()), int(result.max()))):
            raise CheckError(f"can give values outside {contract.output}")
        arguments = [
            _array("r", old, contract.bits, True),
            Buffer("bytes", data),
            *[_FLAG] * (below is not None),
        ]
        case = Case("a row of fields", arguments, {"r": _array("r", result, contract.bits).data})
        yield case, below is not None and bool(fields.max() >= below)


def _as_lanes(data: bytes) -> bytes:
    parts = (data[at : at + _STATE_BYTES] for at in range(0, len(data), _STATE_BYTES))
    return b"".join(interleaved(part.ljust(_STATE_BYTES, b"\0")) for part in parts)[: len(data)]


def _products(contract: MultiplyAdd, rng: np.random.Generator) -> Iterator[tuple[Case, bool]]:
    q = contract.modulus
    for old, a, b in _rows(contract, rng, contract.onto, contract.a, Interval(0, (1 << contract.width) - 1)):
        roots = rng.integers(1, q, contract.count // 4)
        both = np.stack([roots, -roots], axis=1).ravel()
        low, high = a[0::2] * b[0::2] + a[1::2] * b[1::2] * both, a[0::2] * b[1::2] + a[1::2] * b[0::2]
        result = (old - np.stack([low, high], axis=1).ravel() % q * pow(2, -32, q)) % q
        arguments = [
            _array("r", old, contract.bits, True),
            _array("a", a, contract.bits),
            Buffer("bytes", packed(b, contract.width)),
            _array("roots", np.array([contract.root_word(int(root)) for root in roots]), 32),
        ]
        yield Case("values in range", arguments, {"r": _array("r", result, contract.bits).data}), False


def _residues(contract: MultiplyAdd, data: bytes) -> bytes:
    values = np.frombuffer(data, f"<i{contract.bits // 8}").astype(np.int64)
    if not contract.output.covers(Interval(int(values.min()), int(values.max()))):
        raise CheckError(f"gives values outside {contract.output}")
    return _array("r", values % contract.modulus, contract.bits).data


def _try_sample(emulator: Emulator, symbol: str, contract: Sample) -> Case:
    """Gives a call that takes a whole block of SHAKE128. The ends are addresses inside the two buffers."""
    q, width, size, rng = contract.modulus, contract.width, contract.bits // 8, random.Random(0)
    group, block = contract.slack + 1, 21 * LANE_BYTES
    edges = [0, q - 1, q, (1 << q.bit_length()) - 1, (1 << width) - 1]
    for trial in reversed(range(60)):
        fields = [rng.choice(edges) if trial % 2 else rng.getrandbits(width) for _ in range(7 * group)]
        wanted = rng.randrange(1, len(fields)) if trial else len(fields)
        kept: list[int] = []
        for at in range(0, len(fields), group):
            if len(kept) < wanted:
                kept += [x for field in fields[at : at + group] if (x := field % (1 << q.bit_length())) < q]
        room = output("next", size * (wanted + contract.slack), 4)
        lanes = Buffer("lanes", _as_lanes(packed(fields, width)), offset=4)
        start, state = (region.start for region in emulator.set_up(symbol, [room, lanes]).regions)
        data = _array("next", np.array(kept), contract.bits).data
        arguments: list[Argument] = [room, lanes, state + block, start + size * wanted]
        case = Case("a block", arguments, {"next": data + room.data[len(data) :]}, start + len(data))
        case.judge(emulator.run(symbol, case.arguments))
    return case
