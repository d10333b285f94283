"""From a codec's contract to its function."""

from functools import cache

from ntt_gen.backend.alignment import WORD, dispatched
from ntt_gen.backend.body import Tuning, compile_body
from ntt_gen.backend.ir import Kernel, Loop
from ntt_gen.backend.link import link
from ntt_gen.backend.listing import Function
from ntt_gen.kernels.codecs.decode import decode
from ntt_gen.kernels.codecs.encode import encode
from ntt_gen.kernels.codecs.multiply import multiply_add
from ntt_gen.kernels.codecs.sample import sample_function
from ntt_gen.kernels.codecs.stream import Stream, Streamed
from ntt_gen.machine.core import Target
from ntt_gen.spec.codec import Codec, Decode, Encode, MultiplyAdd, Sample
from ntt_gen.spec.strategy import Goal

_TUNINGS = (Tuning(0, 0), Tuning(2, 1), Tuning(4, 4))
_FEWEST_REGISTERS = 8  # the spiller needs four beside the four pointers
# Fields in an iteration, at least. For speed, twice as many would save 50 cycles a polynomial.
_FIELDS = {Goal.SPEED: 16, Goal.SIZE: 4}


@cache
def codec_function(contract: Codec, target: Target) -> Function:
    """Raises CheckError if the contract's ranges are too wide for an exact result."""
    if isinstance(contract, Sample):
        return sample_function(contract, target)
    by_words = _streamed(contract, target, WORD, Goal.SPEED)
    if contract.align >= WORD:
        return by_words
    names = [parameter.name for parameter in contract.parameters]
    fallback = _streamed(contract, target, 1, Goal.SIZE)
    either = dispatched(target, len(names), [names.index("bytes")], by_words, fallback)
    by_bytes = _streamed(contract, target, 1, Goal.SPEED)
    return min(by_bytes, either, key=lambda made: made.cycles)


def _streamed(contract: Streamed, target: Target, unit: int, goal: Goal) -> Function:
    tunings = [tuning for tuning in _TUNINGS if len(target.registers) - tuning.slack >= _FEWEST_REGISTERS]
    bodies = (compile_body(_loop(contract, target, unit, _FIELDS[goal]), tuning) for tuning in tunings)
    return min((link(target, Kernel(), [body], goal) for body in bodies), key=lambda made: made.cycles)


def _loop(contract: Streamed, target: Target, unit: int, fields: int) -> Loop:
    title = f"{contract.width}-bit fields, {'a word' if unit == WORD else 'a byte'} at a time."
    stream = Stream(contract, target, unit, fields, title)
    match contract:
        case Encode():
            encode(contract, stream)
        case Decode():
            decode(contract, stream)
        case MultiplyAdd():
            multiply_add(contract, stream)
    return stream.loop
