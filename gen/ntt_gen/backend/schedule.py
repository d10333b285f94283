"""Reorders straight-line code for a core's pipeline, without ever needing more registers than there are.

The code arrives in an order that fits. An instruction may be hoisted ahead of that order only if the rest,
left as it is, still fits, so the scheduler cannot run out of registers and never adds a spill.
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from copy import copy
from itertools import takewhile

from ntt_gen.backend.spill import lifetimes, pressure
from ntt_gen.machine.core import Core
from ntt_gen.machine.isa import FIRST_VIRTUAL, Instruction, Kind
from ntt_gen.machine.timing import Clock, addresses

WINDOW = 64  # how far ahead an instruction may come from


def dependencies(instructions: Sequence[Instruction]) -> list[set[int]]:
    """For each instruction, the positions of those that must come before it."""
    writer: dict[object, int] = {}
    readers: dict[object, list[int]] = defaultdict(list)
    before: list[set[int]] = []
    for position, instruction in enumerate(instructions):
        op = instruction.op
        reads: list[object] = list(instruction.src)
        writes: list[object] = [*instruction.dst, *instruction.src[: op.tied]]
        if instruction.place:
            (writes if op.kind is Kind.STORE else reads).extend(instruction.halfwords)
        needs = {writer[thing] for thing in reads + writes if thing in writer}
        for thing in writes:
            needs.update(readers.pop(thing, ()))
            writer[thing] = position
        for thing in reads:
            readers[thing].append(position)
        needs.discard(position)
        before.append(needs)
    return before


class _Scheduler:
    def __init__(
        self,
        instructions: Sequence[Instruction],
        core: Core,
        registers: int,
        live_in: Iterable[int],
        live_out: Collection[int],
    ) -> None:
        self.code, self.registers, self.clock = instructions, registers, Clock(core)
        self.timings = [core.pipeline.timing(instruction) for instruction in instructions]
        self.addresses = addresses(instructions)
        self.kinds = [instruction.op.kind for instruction in instructions]
        before = dependencies(instructions)
        self.waiting = [len(needs) for needs in before]
        self.after: list[list[int]] = [[] for _ in instructions]
        self.uses: dict[int, list[int]] = defaultdict(list)
        for position, needs in enumerate(before):
            for earlier in needs:
                self.after[earlier].append(position)
            for value in set(instructions[position].src):
                if value >= FIRST_VIRTUAL:
                    self.uses[value].append(position)
        for value in live_out:
            self.uses[value].append(len(instructions))
        spans = lifetimes(instructions, live_in, live_out)
        # Registers in use after each instruction that is still to come, and right now.
        self.load = pressure(len(instructions), spans.values())
        self.live = sum(1 for value in live_in if self.uses[value])
        self.remaining = list(range(len(instructions)))
        self.ready = [position for position, n in enumerate(self.waiting) if n == 0]
        self.order: list[Instruction] = []

    def candidates(self) -> list[int]:
        horizon = self.remaining[min(WINDOW, len(self.remaining) - 1)]
        return [position for position in self.ready if position <= horizon]

    def take(self, position: int) -> bool:
        """Issue a ready instruction next, if the registers allow."""
        instruction, uses = self.code[position], self.uses
        results = [value for value in instruction.dst if value >= FIRST_VIRTUAL]
        sources = [value for value in set(instruction.src) if value >= FIRST_VIRTUAL]
        # A source whose last use this is now dies at its use before that, or at once.
        deaths = [uses[v][-2] if len(uses[v]) > 1 else -1 for v in sources if uses[v][-1] == position]
        freed = deaths.count(-1)
        index = 0
        if position != self.remaining[0]:
            if self.live + len(results) - freed > self.registers:
                return False
            changed = []
            for passed in self.remaining:
                if passed == position:
                    break
                total = self.load[passed] + len(results)
                for death in deaths:
                    total -= death <= passed
                if total > self.registers:
                    return False
                changed.append(total)
            for passed, total in zip(self.remaining, changed, strict=False):
                self.load[passed] = total
            index = len(changed)
        del self.remaining[index]
        self.ready.remove(position)
        self.live += sum(1 for value in results if uses[value]) - freed
        for value in sources:
            uses[value].remove(position)
        for later in self.after[position]:
            self.waiting[later] -= 1
            if not self.waiting[later]:
                insort(self.ready, later)
        self.order.append(instruction)
        self.clock.issue(instruction, address=self.addresses[position])
        return True

    def take_first(self, positions: Iterable[int]) -> bool:
        return any(self.take(position) for position in positions)

    def by_kind(self) -> tuple[list[int], list[int], list[int]]:
        """The candidates that load, that store, and that do neither."""
        loads, stores, others = groups = list[int](), list[int](), list[int]()
        for position in self.candidates():
            kind = self.kinds[position]
            (loads if kind is Kind.LOAD else stores if kind is Kind.STORE else others).append(position)
        return groups

    def end_runs_with_stores(self) -> None:
        """For cores where a run of loads costs a cycle, and a store straight after it wins that back."""
        while self.remaining:
            head = self.remaining[0]
            in_run = bool(self.order) and self.order[-1].op.kind is Kind.LOAD
            choices = []
            if in_run or self.kinds[head] is Kind.STORE:
                loads, stores, others = self.by_kind()
                if in_run:
                    choices = [*loads[:2], *stores[:1]]
                elif len(stores) == 1:
                    # Hold the last store back for the next run.
                    choices = [*sorted(loads[:1] + others[:1])[:1], *loads[:1]]
            self.take_first([*choices, head])

    def keep_stores_from_loads(self) -> None:
        """For cores where a run of loads costs a cycle, and more if it comes straight after a store."""
        while self.remaining:
            previous = self.order[-1].op.kind if self.order else None
            loads, stores, others = self.by_kind()
            upcoming = next((p for p in self.remaining if self.kinds[p] is not Kind.STORE), None)
            if upcoming is None or self.kinds[upcoming] is not Kind.LOAD:
                choices = [*(loads[:2] if previous is Kind.LOAD else ()), *stores[:1]]
            elif previous is Kind.STORE:
                choices = [*stores[:1], *others[:4]]
            elif previous is Kind.LOAD:
                choices = [*loads[:2], *others[:2]]
            else:
                # Start the run ahead of the stores only if all of it fits; else free their registers first.
                choices = [*(loads[:1] if self.run_fits(upcoming) else ()), *stores[:1]]
            self.take_first([*choices, self.remaining[0]])

    def run_fits(self, start: int) -> bool:
        run = takewhile(lambda p: self.kinds[p] is Kind.LOAD, self.remaining[self.remaining.index(start) :])
        return self.live + sum(1 for _ in run) <= self.registers

    def feed_multiplier(self, ready: list[int], filler: Instruction) -> bool:
        """Keep a blocking multiplier busy. A result in one slot would delay it, so a store goes there."""
        prompt = [p for p in ready if not self.wait(p)]
        if self.take_first(p for p in prompt if self.kinds[p] is Kind.MULTIPLY):
            return True
        results = [p for p in prompt if self.kinds[p] not in (Kind.STORE, Kind.MULTIPLY)]
        if not results or not (self.code[results[0]].dst and self.clock.blocks_port(self.clock.now)):
            return self.take_first(results)
        if not self.take_first(p for p in prompt if self.kinds[p] is Kind.STORE):
            self.order.append(copy(filler))
            self.clock.issue(filler)
        return True

    def wait(self, position: int) -> int:
        start = self.clock.start(self.code[position], self.timings[position], self.addresses[position])
        return start - self.clock.next_slot

    def hide_latencies(self, urgency: int, filler: Instruction | None) -> None:
        """For cores that wait for results. `urgency` weighs the longest path against the given order."""
        height = [0] * len(self.code)
        for position in range(len(self.code) - 1, -1, -1):
            below = max((height[later] for later in self.after[position]), default=0)
            height[position] = below + max(self.timings[position].latencies, default=1)
        rank = [position - urgency * height[position] for position in range(len(self.code))]
        while self.remaining:
            ready = sorted(self.candidates(), key=rank.__getitem__)
            if filler and self.feed_multiplier(ready, filler):
                continue
            if not self.take_first(p for p in ready if not self.wait(p)):
                self.take_first(sorted(ready, key=self.wait))


def schedule(
    instructions: Sequence[Instruction],
    core: Core,
    registers: int,
    urgency: int = 0,
    live_in: Collection[int] = (),
    live_out: Collection[int] = (),
    filler: Instruction | None = None,
) -> list[Instruction]:
    """The given order must fit in `registers`. Loads and stores with no place are free to move.

    `filler` is a store of no consequence, for a core with a blocking multiplier.
    """
    scheduler = _Scheduler(instructions, core, registers, live_in, live_out)
    if core.pipeline.penalty(Kind.STORE, Kind.LOAD):
        scheduler.keep_stores_from_loads()
    elif core.pipeline.penalty(Kind.LOAD, Kind.LOAD):
        scheduler.end_runs_with_stores()
    else:
        scheduler.hide_latencies(urgency, filler)
    return scheduler.order
