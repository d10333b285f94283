"""The memory that a core's code and data come from, as its file describes it."""

from ntt_gen.machine.pipeline import Rules


class Memory(Rules, frozen=True):
    cache_bytes: int | None = None  # of code: functions are kept within it
    misaligned: int = 0  # the cycles that a word access loses off its alignment
