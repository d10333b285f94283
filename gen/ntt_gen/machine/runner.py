"""How Unicorn is made to run an ISA, with ways round its traps. Each ISA's `runner` module fills this in."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ntt_gen.machine.core import Core

Unicorn = Any


@dataclass(frozen=True, kw_only=True)
class Runner:
    create: Callable[[Core], Unicorn]
    register_ids: Mapping[int, int]  # Unicorn's, for each register that a caller can set
    pc_id: int
    # The offsets in some code at which a conditional instruction may start. Too many do no harm.
    conditional_spans: Callable[[bytes], Iterable[range]] = lambda _: ()
    # To be called from a memory hook, if the instruction may be conditional.
    after_conditional_access: Callable[[Unicorn], None] = lambda _: None


def runner(core: Core) -> Runner:
    found: Runner = core.part("runner").RUNNER
    return found
