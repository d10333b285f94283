"""Runs only the end of a call, for cases whose inputs differ where nothing but a final comparison looks."""

from collections.abc import Iterable
from typing import Any

import unicorn

from ntt_gen.machine.core import Target
from ntt_gen.verify.emulator import Emulator, Outcome
from ntt_gen.verify.engine import Engine
from ntt_gen.verify.image import Image
from ntt_gen.verify.schemes.case import Case


class Snapshot(Emulator):
    """The registers and the stack of a call that writes no array, as it last entered one of the landmarks."""

    def __init__(
        self, image: Image, target: Target, symbol: str, case: Case, landmarks: Iterable[str]
    ) -> None:
        super().__init__(image, target)
        self._symbol, self._start = symbol, self.set_up(symbol, case.arguments)
        self._landmark, self._registers, self._stack = 0, dict[int, int](), b""
        engine = Engine(image, target.core)
        for name in landmarks:
            address = image.symbols[name].address
            engine.uc.hook_add(unicorn.UC_HOOK_BLOCK, self._take, engine, address, address)
        self.load(engine, self._start)
        engine.run(self._start.entry, self._start.registers, self.limit)
        # A snapshot that refused everything would pass every case that should be refused.
        self._works = bool(self._landmark) and self._resumed(case).value == case.value

    def judge(self, case: Case) -> None:
        """Edited code may have read the array before the snapshot, so only a whole call can fail a case."""
        if not self._works or self._resumed(case).value != case.value:
            case.judge(self.run(self._symbol, case.arguments))

    def _take(self, _uc: Any, address: int, _size: int, engine: Engine) -> None:
        sp = self.target.core.isa.sp
        self._landmark = address
        self._registers = {number: engine.register(number) for number in self._start.registers}
        self._stack = engine.read(self._registers[sp], self._start.registers[sp] - self._registers[sp])

    def _resumed(self, case: Case) -> Outcome:
        """What the rest of the call gives, once its arrays are swapped for those of this case."""
        isa, engine = self.target.core.isa, self._engine
        setup = self.set_up(self._symbol, case.arguments)._replace(registers=self._start.registers)
        self.load(engine, setup)
        engine.write(self._registers[isa.sp], self._stack)
        engine.run(self._landmark, self._registers, self.limit)
        return self.collect(engine, setup)
