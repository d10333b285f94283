"""Unicorn, set up to be one of our cores, with ways round its traps. It checks nothing: see emulator.py."""

from array import array
from collections import deque
from collections.abc import Mapping
from typing import Any

import numpy as np
import unicorn
from unicorn import arm_const, riscv_const

from ntt_gen.errors import CheckError, InputError, MachineError
from ntt_gen.machine.core import Core
from ntt_gen.verify.image import Image
from ntt_gen.verify.instructions import Step, step
from ntt_gen.verify.trace import Accesses, Trace

# Arguments, then the stack. These lie clear of the flash and RAM of the usual linker scripts.
ARENA, ARENA_BYTES = 0x6000_0000, 16 << 20
STACK, STACK_BYTES = 0x6800_0000, 1 << 20
RETURN_ADDRESS = 0x6F00_0000

_PAGE = 4096
_TRANSLATION_BYTES = 16 << 20  # by default, each engine would reserve 1 GiB
THUMB_STATE = 1 << 24  # EPSR, outside an IT block


class Engine:
    """Runs at full speed, with no hook in Python."""

    def __init__(self, image: Image, core: Core) -> None:
        if image.isa_name != core.isa_name:
            raise InputError(f"the code is for {image.isa_name}, and {core.name} runs {core.isa_name}")
        self.image, self.core = image, core
        self.thumb = core.isa_name == "thumb2"
        if self.thumb:
            # With UC_MODE_MCLASS, Unicorn would put a Cortex-M33 in place of the model asked for.
            self.uc = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
            dsp = "dsp" in core.features
            self.uc.ctl_set_cpu_model(
                arm_const.UC_CPU_ARM_CORTEX_M4 if dsp else arm_const.UC_CPU_ARM_CORTEX_M3
            )
            names = {k: f"UC_ARM_REG_{name.upper()}" for k, name in enumerate(core.isa.registers) if name}
            self._ids = {k: getattr(arm_const, name) for k, name in names.items()}
        else:
            self.uc = unicorn.Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32)
            self._ids = {k: riscv_const.UC_RISCV_REG_X0 + k for k in range(32)}
        self.uc.ctl_set_tcg_buffer_size(_TRANSLATION_BYTES)
        self._pc = arm_const.UC_ARM_REG_PC if self.thumb else riscv_const.UC_RISCV_REG_PC
        try:
            self._map_memory()
        except unicorn.UcError as error:
            raise MachineError(
                f"the emulator cannot get its memory ({error}): free some, or raise ulimit -v"
            ) from error
        self._stray = ""
        self.uc.hook_add(unicorn.UC_HOOK_MEM_INVALID, self._on_stray_access)

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.uc.mem_read(address, size))

    def write(self, address: int, data: bytes) -> None:
        self.uc.mem_write(address, data)

    def register(self, number: int) -> int:
        return int(self.uc.reg_read(self._ids[number])) & 0xFFFF_FFFF

    def run(self, entry: int, registers: Mapping[int, int], limit: int) -> None:
        """Raises CheckError unless the code returns within `limit` instructions."""
        for section in self.image.sections:
            if section.writable:
                self.write(section.address, section.data)
        for number, value in registers.items():
            self.uc.reg_write(self._ids[number], value)
        self.uc.reg_write(self._ids[self.core.isa.link], RETURN_ADDRESS | self.thumb)
        self._stray = ""
        try:
            self.uc.emu_start(entry | self.thumb, RETURN_ADDRESS, count=limit)
        except unicorn.UcError as error:
            fault = self._stray or f"cannot run on {self.core.name}: {error}"
            raise CheckError(f"the code at {self._where()} {fault}") from error
        # Unicorn is silent when the count runs out.
        if self.uc.reg_read(self._pc) != RETURN_ADDRESS:
            raise CheckError(f"has not returned after {limit:,} instructions; stopped at {self._where()}")

    def _where(self) -> str:
        return self.image.locate(self.uc.reg_read(self._pc))

    def _map_memory(self) -> None:
        access: dict[int, int] = {}
        for section in self.image.sections:
            if section.address < RETURN_ADDRESS + _PAGE and section.end > ARENA:
                raise InputError(f"section {section.name} lies where the emulator keeps arguments and stack")
            for page in range(section.address // _PAGE, (section.end - 1) // _PAGE + 1):
                rights = unicorn.UC_PROT_WRITE * section.writable | unicorn.UC_PROT_EXEC * section.executable
                access[page] = access.get(page, unicorn.UC_PROT_READ) | rights
        # Each mapping is slow to make, so runs of like pages share one.
        for page in sorted(p for p in access if access.get(p - 1) != access[p]):
            end = page + 1
            while access.get(end) == access[page]:
                end += 1
            self.uc.mem_map(page * _PAGE, (end - page) * _PAGE, access[page])
        for section in self.image.sections:
            self.write(section.address, section.data)
        for address, size in ((ARENA, ARENA_BYTES), (STACK, STACK_BYTES)):
            self.uc.mem_map(address, size, unicorn.UC_PROT_READ | unicorn.UC_PROT_WRITE)
        self.uc.mem_map(RETURN_ADDRESS, _PAGE, unicorn.UC_PROT_EXEC)

    def _on_stray_access(self, _uc: Any, access: int, address: int, *_: object) -> bool:
        if access in (unicorn.UC_MEM_FETCH_UNMAPPED, unicorn.UC_MEM_FETCH_PROT):
            self._stray = f"jumps to {address:#x}, where there is no code"
        else:
            stores = access in (unicorn.UC_MEM_WRITE_UNMAPPED, unicorn.UC_MEM_WRITE_PROT)
            self._stray = f"{'stores to' if stores else 'loads from'} {address:#x}, out of bounds"
        return False


class Recorder(Engine):
    """Runs some hundred times slower, and keeps a trace."""

    def __init__(self, image: Image, core: Core) -> None:
        super().__init__(image, core)
        self._steps: dict[int, Step] = {}
        self._conditional: set[int] = set()
        self._path, self._accesses, self._sp = array("q"), array("q"), array("q")
        self._it_block: deque[int] = deque()  # its instructions that are not yet in the path
        self._sp_may_have_moved = False
        self.uc.hook_add(unicorn.UC_HOOK_CODE, self._on_instruction)
        self.uc.hook_add(unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE, self._on_access)

    def record(self, entry: int, registers: Mapping[int, int], limit: int) -> Trace:
        self._path, self._accesses, self._sp = array("q"), array("q"), array("q")
        self._it_block.clear()
        self._sp_may_have_moved = True
        self.run(entry, registers, limit)
        self._note_sp()
        accesses = Accesses(*np.array(self._accesses).reshape(-1, 4).T)
        sp_moments, sp_values = np.array(self._sp).reshape(-1, 2).T
        path = np.array(self._path)
        return Trace(
            self.image, self.core, self._steps, self._conditional, path, accesses, sp_moments, sp_values
        )

    def _note_sp(self) -> None:
        self._sp.extend((len(self._path), self.register(self.core.isa.sp)))

    def _on_instruction(self, _uc: Any, address: int, _size: int, _data: object) -> None:
        if self._sp_may_have_moved:
            self._note_sp()
        # Unicorn leaves out instructions whose IT condition fails. The core spends a cycle on each.
        while self._it_block and (skipped := self._it_block.popleft()) != address:
            self._path.append(skipped)
        self._path.append(address)
        found = self._steps.get(address) or self._learn(address)
        self._sp_may_have_moved = found.moves_sp
        if found.governs:
            address += found.size
            for _ in range(found.governs):
                self._it_block.append(address)
                self._conditional.add(address)
                address += self._learn(address).size

    def _learn(self, address: int) -> Step:
        try:
            found = self._steps[address] = step(self.core.isa, self.image.read(address, 4))
        except CheckError as error:
            raise CheckError(f"at {self.image.locate(address)}, {error}") from None
        return found

    def _on_access(self, uc: Any, access: int, address: int, size: int, _value: int, _data: object) -> None:
        path = self._path
        self._accesses.extend((len(path) - 1, address, size, access == unicorn.UC_MEM_WRITE))
        if path[-1] in self._conditional:
            # To call this hook Unicorn wrote the IT state back, and it would outlive the IT block.
            uc.reg_write(arm_const.UC_ARM_REG_EPSR, THUMB_STATE)
