"""Fills a manifest entry with what verification found."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec.structs import replace

from ntt_gen.spec.manifest import Entry
from ntt_gen.verify.trace import Trace

_Entry = TypeVar("_Entry", bound=Entry)


def measured(
    entry: _Entry, trace: Trace, claims: Sequence[str], proved: Sequence[str], deepest: int = 0
) -> _Entry:
    """The claims that were not proved were tested. `deepest` is the stack on the worst path, if known."""
    figures = replace(
        entry,
        cycles=trace.cycles,
        code_bytes=trace.code_bytes,
        table_bytes=trace.table_bytes,
        stack_bytes=trace.stack_bytes,
        tested=tuple(claims),
    )
    return with_proof(figures, proved, deepest)


def with_proof(entry: _Entry, proved: Sequence[str], deepest: int) -> _Entry:
    """Of an entry that has been measured."""
    return replace(
        entry,
        stack_bytes=max(entry.stack_bytes or 0, deepest),
        proved=tuple(proved),
        tested=tuple(claim for claim in entry.tested if claim not in proved),
    )
