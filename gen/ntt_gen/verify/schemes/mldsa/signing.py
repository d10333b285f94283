"""The calls that ML-DSA's three signing functions are checked on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from hashlib import shake_256
from itertools import count, islice
from statistics import mean
from typing import NamedTuple

import numpy as np

from ntt_gen.spec.scheme import Status
from ntt_gen.verify.emulator import Argument, Buffer
from ntt_gen.verify.schemes import randomness
from ntt_gen.verify.schemes.case import Case, Method, output
from ntt_gen.verify.schemes.fields import packed, unpacked
from ntt_gen.verify.schemes.mldsa.reference import PARAMETER_SETS, S_START, Attempt, D, MlDsa, N, packed_t0

LONGEST_CONTEXT = 255
TOO_LONG_CONTEXTS = (LONGEST_CONTEXT + 1, LONGEST_CONTEXT + 2, 1 << 16)

_TIMED_SIGNATURES = 3
_MOST_ATTEMPTS = 12  # of a signature that is worth the emulator's time
_NO_RANDOMNESS = bytes(32)

# Signatures of the series below with an attempt that fails on one quantity alone, and only by 1. About one in
# a thousand does, so they were searched for once. A test holds them to that.
_PAST_THE_LIMIT = {
    PARAMETER_SETS["ml-dsa-44"]: {"r0": 313, "z": 219, "hints": 3077},
    PARAMETER_SETS["ml-dsa-65"]: {"r0": 1144, "z": 380, "hints": 3373},
    PARAMETER_SETS["ml-dsa-87"]: {"r0": 171, "z": 1579, "hints": 160},
}
# With those, these have for each polynomial of r0 and of z an attempt that fails on it alone.
_EACH_POLYNOMIAL = {
    PARAMETER_SETS["ml-dsa-44"]: (48, 153),
    PARAMETER_SETS["ml-dsa-65"]: (84, 160, 119),
    PARAMETER_SETS["ml-dsa-87"]: (166, 46, 194, 179),
}


class Message(NamedTuple):
    """All that a signature is made from."""

    pk: bytes
    sk: bytes
    text: bytes
    context: bytes
    rnd: bytes

    def attempts(self, level: MlDsa) -> Iterator[Attempt]:
        return level.attempts(self.sk, self.text, self.context, self.rnd)

    def signature(self, level: MlDsa) -> bytes:
        return _signed(level, self)[-1].signature


@cache
def _signed(level: MlDsa, message: Message) -> list[Attempt]:
    return list(message.attempts(level))


def named_bytes(name: str, length: int) -> bytes:
    return shake_256(name.encode()).digest(length)


@cache
def _keys(level: MlDsa) -> tuple[bytes, bytes]:
    return level.keypair(named_bytes("seed 0", 32))


def hedged(level: MlDsa, number: int, length: int = 32, context_length: int = 0) -> Message:
    """One of an endless series, which differ in their random bytes."""
    text, context = named_bytes("message", length), named_bytes("context", context_length)
    return Message(*_keys(level), text, context, named_bytes(f"rnd {number}", 32))


def _deterministic(level: MlDsa, number: int, context_length: int = 0) -> Message:
    text = named_bytes(f"message {number}", 32)
    return hedged(level, 0, 0, context_length)._replace(text=text, rnd=_NO_RANDOMNESS)


def signing(title: str, message: Message, signature: bytes, status: int = Status.OK) -> Case:
    """A call of sign_derand. After an error, `signature` gives only the length."""
    arguments: list[Argument] = [
        output("sig", len(signature)),
        *(Buffer("m", message.text), len(message.text)),
        *(Buffer("ctx", message.context), len(message.context)),
        *(Buffer("rnd", message.rnd), Buffer("sk", message.sk)),
    ]
    expected = signature if status == Status.OK else bytes(len(signature))
    return Case(title, arguments, {"sig": expected}, status, "sign_derand", secret=("sk", "rnd", "m"))


def _drawing(case: Case) -> Case:
    return randomness.drawing(case, "rnd", "sign")


def _without_rnd(case: Case) -> Case:
    arguments = [each for each in case.arguments if not (isinstance(each, Buffer) and each.name == "rnd")]
    return replace(case, operation="sign_deterministic", arguments=arguments, secret=("sk", "m"))


def cases(level: MlDsa) -> Iterator[Case]:
    for case in _timed(level, (hedged(level, number) for number in count())):
        yield from (case, _drawing(case))
    yield from map(_without_rnd, _timed(level, (_deterministic(level, number) for number in count())))

    # The taint check follows the last success of each function. One attempt will do for the wrappers.
    message = long_message(level)
    yield signing("a long message at an odd address", message, message.signature(level)).misaligned(1)
    title = "a message that takes one attempt"
    message = _first_with(level, (hedged(level, number, 5, 3) for number in count()), [""])
    case = signing(title, message, message.signature(level)).misaligned(2)
    yield _drawing(case)
    yield from randomness.failing(case, "rnd", "sign")
    message = _first_with(level, (_deterministic(level, number, 3) for number in count()), [""])
    yield _without_rnd(signing(title, message, message.signature(level)).misaligned(3))

    for case in (*_long_contexts(level, message), *_malformed_keys(level, message)):
        yield case
        if case.method is Method.PROFILE:
            yield from (_drawing(case), _without_rnd(case))
    for title, message in narrowly_rejected(level).items():
        yield signing(title, message, message.signature(level)).by(Method.RUN)


def _timed(level: MlDsa, series: Iterator[Message]) -> Iterator[Case]:
    """The first signatures whose numbers of attempts differ."""
    by_attempts: dict[int, Message] = {}
    while len(by_attempts) < _TIMED_SIGNATURES:
        message = next(series)
        if (attempts := len(_signed(level, message))) <= _MOST_ATTEMPTS:
            by_attempts.setdefault(attempts, message)
    weights = _weights(list(by_attempts), level.expected_attempts)
    for (attempts, message), weight in zip(by_attempts.items(), weights, strict=True):
        yield signing(f"a message that takes {attempts} attempts", message, message.signature(level)).timed(
            weight
        )


def _weights(attempts: Sequence[int], expected: float) -> list[float]:
    """With these, a mean of costs is the least-squares line through them, read at the expected attempts."""
    centre = mean(attempts)
    spread = sum((n - centre) ** 2 for n in attempts)
    return [1 / len(attempts) + (expected - centre) * (n - centre) / spread for n in attempts]


def _first_with(level: MlDsa, series: Iterator[Message], faults: Sequence[str]) -> Message:
    """The first whose attempts fail on just these quantities, in any order. "" is the one that passes."""

    def fits(message: Message) -> bool:
        attempts = islice(message.attempts(level), len(faults))
        return sorted(next(iter(attempt.faults), "") for attempt in attempts) == sorted(faults)

    return next(filter(fits, series))


@cache
def long_message(level: MlDsa) -> Message:
    """It has the longest context, and its attempts fail once on each of r0 and z."""
    return _first_with(
        level, (hedged(level, number, 300, LONGEST_CONTEXT) for number in count()), ["r0", "z", ""]
    )


def _long_contexts(level: MlDsa, message: Message) -> Iterator[Case]:
    for number, length in enumerate(TOO_LONG_CONTEXTS):
        wrong = message._replace(context=bytes(length))
        case = signing(f"a context of {length} bytes", wrong, message.signature(level), Status.ERROR_LENGTH)
        yield case.by(Method.RUN) if number else case


def _malformed_keys(level: MlDsa, message: Message) -> Iterator[Case]:
    """One coefficient is just out of range: at each place in a group of fields, and in each polynomial."""
    right = unpacked(message.sk[S_START : level.t0_start], level.s_width)
    for number, place in enumerate([*range(8), *range(N - 1, len(right), N)]):
        wrong = right.copy()
        wrong[place] = 2 * level.eta + 1
        sk = message.sk[:S_START] + packed(wrong, level.s_width) + message.sk[level.t0_start :]
        title = f"a key with coefficient {place} out of range"
        case = signing(title, message._replace(sk=sk), message.signature(level), Status.ERROR_KEY)
        yield case.by(Method.RUN) if number else case


def narrowly_rejected(level: MlDsa) -> dict[str, Message]:
    """By title, the messages with attempts that a signer would let through if one check were weaker."""
    past = "an attempt that is 1 past the limit on"
    found = {f"{past} {quantity}": hedged(level, n) for quantity, n in _PAST_THE_LIMIT[level].items()}
    if level.tau << D - 1 >= level.gamma2:  # else no c * t0 can reach its limit
        found |= {f"{past} ct0 in row {row}": _with_largest_ct0(level, row) for row in range(level.rows)}
    for number in _EACH_POLYNOMIAL[level]:
        found[f"signature {number}, whose attempts fail on single polynomials"] = hedged(level, number)
    return found


def _with_largest_ct0(level: MlDsa, row: int) -> Message:
    """No real key comes near this limit, but t0 can be made to suit a challenge, which ignores it."""
    message = hedged(level, 0)
    c = level.challenge(message.signature(level)[: level.c_tilde_bytes])
    # Coefficient N - 1 of c * t0 is the dot product of t0 with c reversed.
    signs = c[::-1]
    share, rest = divmod(level.gamma2, level.tau)
    t0 = np.zeros((level.rows, N), np.int64)
    t0[row] = signs * share
    first = signs.nonzero()[0][0]
    t0[row, first] += signs[first] * rest
    return message._replace(sk=message.sk[: level.t0_start] + packed_t0(t0))
