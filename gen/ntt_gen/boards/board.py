"""Boards, which are data in params/boards."""

from typing import Literal

import msgspec

from ntt_gen.machine.compilers import compilers
from ntt_gen.machine.core import Core, cores
from ntt_gen.spec.packaged import packaged_name, tables

Counter = Literal["cycles", "instructions", "none"]  # what the cycle counter really counts


class Bank(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    origin: int
    kib: int

    @property
    def size(self) -> int:
        return 1024 * self.kib


class Board(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    description: str
    core_name: str = msgspec.field(name="core")
    chip: str  # names a file in harness/boards
    flash: Bank
    ram: Bank
    counter: Counter
    slow_flash_data: bool = False  # so tables belong in RAM
    qemu: str = ""  # the command, if this is an emulated board
    aliases: tuple[str, ...] = ()
    name: str = ""

    @property
    def core(self) -> Core:
        return cores()[self.core_name]

    @property
    def cross_prefix(self) -> str:
        return compilers(self.core).gnu_prefix


def boards() -> dict[str, Board]:
    return {name: msgspec.convert({**table, "name": name}, Board) for name, table in tables("boards").items()}


def board_named(name: str) -> Board:
    return boards()[packaged_name("board", name, "boards")]
