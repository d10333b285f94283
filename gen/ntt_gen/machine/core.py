"""Cores, which are data in params/cores, and the target that code is generated for."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.resources import files
from types import ModuleType

import msgspec

from ntt_gen.machine.isa import Isa


class Timing(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """Cycles beyond `issue`, and the distance at which a result can be used. See docs/timing.md."""

    issue: int = 1
    load: int = 0
    load_run: int = 0  # a load that does not follow an independent load
    load_after_store: int = 0
    load_writeback: int = 0
    store_after_load: int = 0
    store_indexed: int = 0
    double: int = 0
    address_stall: int = 0  # the previous instruction computed the address register
    misaligned: int = 0
    multiply_add: int = 0
    long_multiply: int = 0
    move_double: int = 0
    backward_taken: int = 0
    backward_not_taken: int = 0
    forward_taken: int = 0
    jump: int = 0
    jump_register: int = 0
    store_to_load: int = 0  # a load within two instructions of a store to the same word
    shift_latency: int = 1
    multiply_latency: int = 1
    word_latency: int = 1
    subword_latency: int = 1
    blocking_multiplier: bool = False


class Core(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    description: str
    isa_name: str = msgspec.field(name="isa")
    clang_flags: tuple[str, ...]
    timing: Timing
    features: tuple[str, ...] = ()
    variable_time_long_multiply: bool = False
    unaligned_words: bool = False  # a single word access may sit at any address
    cache_bytes: int | None = None  # the timing holds while the code fits
    name: str = ""

    def part(self, name: str) -> ModuleType:
        """A module of the ISA's folder. Loading it by name keeps every ISA out of the shared code."""
        return _part(self.isa_name, name)

    @property
    def isa(self) -> Isa:
        isa: Isa = self.part("table").ISA
        return isa


@cache
def _part(folder: str, name: str) -> ModuleType:
    return import_module(f"ntt_gen.targets.{folder}.{name}")


@cache
def cores() -> dict[str, Core]:
    found = {}
    for path in sorted(files("ntt_gen.params").joinpath("cores").iterdir(), key=lambda path: path.name):
        name = path.name.removesuffix(".toml")
        found[name] = msgspec.structs.replace(msgspec.toml.decode(path.read_bytes(), type=Core), name=name)
    return found


@dataclass(frozen=True)
class Target:
    """A core, and what the user's build allows on it."""

    core: Core
    fpu: bool = False  # FPU registers may serve as scratch
    reserved: tuple[int, ...] = ()  # registers never to touch
    position_independent: bool = False

    @property
    def registers(self) -> tuple[int, ...]:
        return tuple(r for r in self.core.isa.allocatable if r not in self.reserved)
