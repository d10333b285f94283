"""Follows a long call block by block, which is some fifty times quicker than a full trace.

It sees no data addresses, so its cycles leave out the two timing rules that depend on them.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import unicorn

from ntt_gen.errors import CheckError
from ntt_gen.machine.core import Target
from ntt_gen.machine.timing import Clock
from ntt_gen.verify.emulator import Argument, Emulator, Outcome
from ntt_gen.verify.engine import STACK, Engine
from ntt_gen.verify.image import Image
from ntt_gen.verify.instructions import Step, objection, step

INSTRUCTION_LIMIT = 400_000_000
PAINT = b"\xc7\x5a\x3c\xe1"

_PAINTED_BYTES = 256 << 10

Block = tuple[int, int]  # its address and size
Watcher = Callable[[Engine], None]


class Profile(NamedTuple):
    outcome: Outcome
    cycles: Counter[str]  # by function, without its callees
    stack_bytes: int  # down to the deepest word that was written


class Profiler(Emulator):
    """`watchers` are called as their functions are entered. `constant_time` is as for `call`."""

    def __init__(
        self, image: Image, target: Target, watchers: Mapping[str, Watcher], constant_time: bool
    ) -> None:
        super().__init__(image, target, INSTRUCTION_LIMIT)
        self._watchers = {image.symbols[name].address: watch for name, watch in watchers.items()}
        self._constant_time = constant_time
        self._blocks: list[Block] = []
        self._steps, self._price = cache(self._decoded), cache(self._priced)
        self._follower = Engine(image, target.core)
        self._follower.uc.hook_add(unicorn.UC_HOOK_BLOCK, self._on_block)

    def profile(self, symbol: str, arguments: Sequence[Argument]) -> Profile:
        """With the checks of `run`. It also refuses any instruction that the target may not use."""
        setup, engine = self._set_up(symbol, arguments), self._follower
        top = setup.registers[self.target.core.isa.sp]
        self._load(engine, setup)
        engine.write(top - _PAINTED_BYTES, PAINT * (_PAINTED_BYTES // 4))
        self._blocks = [(0, 0)]
        engine.run(setup.entry, setup.registers, self.limit)
        cycles: Counter[str] = Counter()
        path = [*self._blocks, (STACK, 0)]
        for (before, block, after), times in Counter(zip(path, path[1:], path[2:], strict=False)).items():
            function = self.image.function_at(block[0])
            cycles[function.name if function else ""] += times * self._price(before, block, after[0])
        stack = engine.read(top - _PAINTED_BYTES, _PAINTED_BYTES)
        untouched = next((k for k in range(0, len(stack), 4) if stack[k : k + 4] != PAINT), len(stack))
        return Profile(self._collect(engine, setup), cycles, len(stack) - untouched)

    def _on_block(self, _uc: Any, address: int, size: int, _data: object) -> None:
        self._blocks.append((address, size))
        if address in self._watchers:
            self._watchers[address](self._follower)

    def _decoded(self, block: Block) -> list[Step]:
        steps, (address, size) = [], block
        while address < block[0] + size:
            steps.append(step(self.target.core.isa, self.image.read(address, 4)))
            if reason := objection(steps[-1].instruction, self.target, self._constant_time):
                raise CheckError(f"`{steps[-1].text}` at {self.image.locate(address)} {reason}")
            address += steps[-1].size
        return steps

    def _priced(self, before: Block, block: Block, after: int) -> int:
        """The end of the block before sets the state of the pipeline."""
        clock, start = Clock(self.target.core), 0
        for steps, taken in (
            (self._steps(before)[-8:], sum(before) != block[0]),
            (self._steps(block), sum(block) != after),
        ):
            start = clock.now
            for place, one in enumerate(steps, 1):
                clock.issue(one.instruction, taken and place == len(steps), one.backward)
        return clock.now - start
