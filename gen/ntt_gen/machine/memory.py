"""The memory that a core's code and data come from, as its file describes it."""

import math
from collections import OrderedDict

from ntt_gen.machine.pipeline import Natural, Positive, Rules


class Memory(Rules, frozen=True):
    fetch_bytes: Positive = 4  # a line: the code that one read delivers
    wait_states: Natural = 0  # of a read of code, which then takes one cycle more than this
    cache_bytes: Positive | None = None  # of code: functions are kept within it
    misaligned: Natural = 0  # the cycles that a word access loses off its alignment

    def caches(self, code_bytes: int) -> bool:
        return code_bytes <= (self.cache_bytes or 0)

    def streaming_cycles(self, code_bytes: int) -> int:
        """Code that is not cached runs no faster than this, however well it is scheduled."""
        if not self.wait_states:
            return 0
        return math.ceil(code_bytes / self.fetch_bytes) * (self.wait_states + 1)


class Fetcher:
    """Follows the reads of code from slow memory: one at a time, with the next line read ahead.

    The cache starts cold, and drops the line that was used longest ago.
    """

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._cache: OrderedDict[int, None] = OrderedDict()
        self._current: int | None = None
        self._ahead: int | None = None  # the line being read ahead
        self._ahead_ready = 0

    def arrival(self, address: int, size: int, now: int) -> int:
        """The cycle, from now on, in which the core has these bytes."""
        line_bytes = self._memory.fetch_bytes
        for line in range(address // line_bytes, (address + size - 1) // line_bytes + 1):
            if line != self._current and not self._hits(line):
                now = self._read(line, now)
            self._current = line
        return now

    def _hits(self, line: int) -> bool:
        found = line in self._cache
        self._cache[line] = None
        self._cache.move_to_end(line)
        if not self._memory.caches(len(self._cache) * self._memory.fetch_bytes):
            self._cache.popitem(last=False)
        return found

    def _read(self, line: int, now: int) -> int:
        wait_states = self._memory.wait_states
        now = max(now, self._ahead_ready) if line == self._ahead else now + wait_states
        if line + 1 not in self._cache:
            self._ahead, self._ahead_ready = line + 1, now + 1 + wait_states
        return now
