"""Boards, which are data in params/boards."""

from typing import Literal

import msgspec

from ntt_gen.machine.compilers import compilers
from ntt_gen.machine.core import Core, cores
from ntt_gen.spec.names import choose
from ntt_gen.spec.paramfile import packaged

Counter = Literal["cycles", "instructions", "none"]  # what the cycle counter really counts


class Memory(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    origin: int
    kib: int

    @property
    def size(self) -> int:
        return 1024 * self.kib


class Board(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    description: str
    core_name: str = msgspec.field(name="core")
    chip: str  # names a file in harness/boards
    flash: Memory
    ram: Memory
    counter: Counter
    slow_flash_data: bool = False  # so tables belong in RAM
    qemu: str = ""  # the command, if this is an emulated board
    name: str = ""

    @property
    def core(self) -> Core:
        return cores()[self.core_name]

    @property
    def cross_prefix(self) -> str:
        return compilers(self.core).gnu_prefix


def boards() -> dict[str, Board]:
    return {
        name: msgspec.structs.replace(msgspec.toml.decode(path.read_bytes(), type=Board), name=name)
        for name, path in packaged("boards").items()
    }


def board_named(name: str) -> Board:
    known = boards()
    return known[choose("board", name, known)]
