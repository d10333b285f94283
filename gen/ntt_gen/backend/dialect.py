"""How each ISA spells the back end's own needs: moves, constants, addresses, frames and loop branches."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from functools import cache

from ntt_gen.backend.listing import Label, Line, Unwind
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Instruction, Place, signed
from ntt_gen.targets.riscv import table as rv32im
from ntt_gen.targets.thumb2 import table as armv7m

Fresh = Callable[[], int]


def round_up(value: int, multiple: int) -> int:
    return -(-value // multiple) * multiple


class Dialect(ABC):
    loads: dict[tuple[int, bool], str]
    stores: dict[int, str]

    def __init__(self, target: Target) -> None:
        self.target = target
        self.isa = target.core.isa

    def make(
        self, name: str, dst: tuple[int, ...], src: tuple[int, ...] = (), *imm: int, symbol: str = ""
    ) -> Instruction:
        return Instruction(self.isa.ops[name], dst, src, imm, symbol=symbol)

    def load(
        self, dst: int, base: int, offset: int, place: Place | None, size: int = 4, signed: bool = False
    ) -> Instruction:
        name = self.loads[size, signed and size == 2]
        return Instruction(self.isa.ops[name], (dst,), (base,), (offset,), place=place)

    def store(self, value: int, base: int, offset: int, place: Place | None, size: int = 4) -> Instruction:
        return Instruction(self.isa.ops[self.stores[size]], (), (value, base), (offset,), place=place)

    def load_slot(self, dst: int, offset: int) -> Instruction:
        return self.load(dst, self.isa.sp, offset, Place("stack", offset))

    def store_slot(self, value: int, offset: int) -> Instruction:
        return self.store(value, self.isa.sp, offset, Place("stack", offset))

    def offset(self, dst: int, src: int, amount: int, spare: int) -> list[Instruction]:
        """dst = src + amount, on physical registers. A large amount is built in `spare`."""
        if amount == 0:
            return [] if dst == src else [self.move(dst, src)]
        single = self.add_immediate(dst, src, amount)
        return [single] if single else [*self.constant(spare, amount), self.make("add", (dst,), (src, spare))]

    @abstractmethod
    def move(self, dst: int, src: int) -> Instruction: ...

    @abstractmethod
    def add_immediate(self, dst: int, src: int, amount: int) -> Instruction | None: ...

    @abstractmethod
    def constant(self, dst: int, word: int, fresh: Fresh | None = None) -> list[Instruction]:
        """Build a word from immediates. On virtual registers, `fresh` names the value between two steps."""

    @abstractmethod
    def address(self, dst: int, symbol: str, label: str) -> list[Line]:
        """Lines that must stay together. `label` is an unused name, which they may take."""

    @abstractmethod
    def repeat(self, label: str, pointer: int, end: int, distance: int) -> list[Line]:
        """Branch back `distance` bytes to the label, unless the pointer has reached the end."""

    @abstractmethod
    def frame(self, written: Collection[int], local_bytes: int) -> tuple[list[Line], list[Line], int]:
        """The prologue, the epilogue with its return, and the stack depth. Locals start at sp."""


class Armv7m(Dialect):
    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self.loads = {(4, False): "ldr", (2, False): "ldrh", (2, True): "ldrsh", (1, False): "ldrb"}
        self.stores = {4: "str", 2: "strh", 1: "strb"}

    def move(self, dst: int, src: int) -> Instruction:
        return self.make("mov", (dst,), (src,))

    def add_immediate(self, dst: int, src: int, amount: int) -> Instruction | None:
        name, size = "sub" if amount < 0 else "add", abs(amount)
        if size < 4096:
            return self.make(name + "w", (dst,), (src,), size)
        return self.make(name + "_imm", (dst,), (src,), size) if armv7m.is_immediate(size) else None

    def constant(self, dst: int, word: int, fresh: Fresh | None = None) -> list[Instruction]:
        word &= 0xFFFFFFFF
        if word < 65536:
            return [self.make("movw", (dst,), (), word)]
        if word >> 31 == 0 and armv7m.is_immediate(word):
            return [self.make("mov_imm", (dst,), (), word)]
        if word >> 31 and armv7m.is_immediate(~word):
            return [self.make("mvn_imm", (dst,), (), ~word & 0xFFFFFFFF)]
        low = fresh() if fresh else dst
        return [self.make("movw", (low,), (), word & 0xFFFF), self.make("movt", (dst,), (low,), word >> 16)]

    def address(self, dst: int, symbol: str, label: str) -> list[Line]:
        if self.target.position_independent:
            return [
                self.make("movw_relative_symbol", (dst,), symbol=symbol),
                self.make("movt_relative_symbol", (dst,), (dst,), symbol=symbol),
                self.make("add_pc", (dst,), (dst,)),
                self.make("nop_narrow", ()),  # keeps the 32-bit instructions aligned
            ]
        return [
            self.make("movw_symbol", (dst,), symbol=symbol),
            self.make("movt_symbol", (dst,), (dst,), symbol=symbol),
        ]

    def repeat(self, label: str, pointer: int, end: int, distance: int) -> list[Line]:
        return [self.make("cmp", (), (pointer, end)), self.make("bne", (), symbol=label)]

    def frame(self, written: Collection[int], local_bytes: int) -> tuple[list[Line], list[Line], int]:
        sp, link = self.isa.sp, self.isa.link
        saved = sorted(r for r in written if r in self.isa.preserved)
        pushed = bool(saved) or link in written
        enter: list[Line] = []
        leave: list[Line] = [self.make("bx", (), (link,))]
        if pushed:
            # An even count keeps sp 8-byte aligned; r3 carries no result, so it can pad the list.
            saved = [3] * (len(saved) % 2 == 0) + saved
            listed = (*saved, link)
            where = tuple((r, 4 * (k - len(listed))) for k, r in enumerate(listed) if r != 3)
            enter = [self.make("push", (), listed), Unwind(4 * len(listed), where)]
            leave = [self.make("pop", (*saved, armv7m.PC))]
        top = 4 * (len(saved) + 1) * pushed
        size = round_up(local_bytes, self.isa.stack_align)
        if size:
            grow, shrink = self.offset(sp, sp, -size, 12), self.offset(sp, sp, size, 12)
            enter += [*grow, Unwind(top + size)]
            leave = [*shrink, Unwind(top), *leave]
        return enter, leave, top + size


class Rv32im(Dialect):
    BRANCH_REACH = 4096
    SPARE = 5  # t0

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self.loads = {(4, False): "lw", (2, False): "lhu", (2, True): "lh", (1, False): "lbu"}
        self.stores = {4: "sw", 2: "sh", 1: "sb"}

    def move(self, dst: int, src: int) -> Instruction:
        return self.make("addi", (dst,), (src,), 0)

    def add_immediate(self, dst: int, src: int, amount: int) -> Instruction | None:
        return self.make("addi", (dst,), (src,), amount) if amount in self.isa.offsets else None

    def constant(self, dst: int, word: int, fresh: Fresh | None = None) -> list[Instruction]:
        low = (word + 2048) % 4096 - 2048
        high = (word - low) >> 12 & 0xFFFFF
        if high == 0:
            return [self.make("addi", (dst,), (rv32im.ZERO,), signed(word))]
        if low == 0:
            return [self.make("lui", (dst,), (), high)]
        upper = fresh() if fresh else dst
        return [self.make("lui", (upper,), (), high), self.make("addi", (dst,), (upper,), low)]

    def address(self, dst: int, symbol: str, label: str) -> list[Line]:
        if self.target.position_independent:
            return [
                Label(label),
                self.make("auipc_symbol", (dst,), symbol=symbol),
                self.make("addi_relative_symbol", (dst,), (dst,), symbol=label),
            ]
        return [
            self.make("lui_symbol", (dst,), symbol=symbol),
            self.make("addi_symbol", (dst,), (dst,), symbol=symbol),
        ]

    def repeat(self, label: str, pointer: int, end: int, distance: int) -> list[Line]:
        if distance < self.BRANCH_REACH:
            return [self.make("bne", (), (pointer, end), symbol=label)]
        return [
            self.make("beq", (), (pointer, end), symbol=label + "_done"),
            self.make("jal", (rv32im.ZERO,), symbol=label),
            Label(label + "_done"),
        ]

    def frame(self, written: Collection[int], local_bytes: int) -> tuple[list[Line], list[Line], int]:
        sp, link = self.isa.sp, self.isa.link
        saved = sorted(r for r in written if r in self.isa.preserved or r == link)
        depth = round_up(local_bytes + 4 * len(saved), self.isa.stack_align)
        # A large frame grows in two steps, so that the saved registers stay within an offset's reach.
        top = depth if depth in self.isa.offsets else round_up(4 * len(saved), self.isa.stack_align)
        where = tuple((r, -4 * (k + 1)) for k, r in enumerate(saved))
        enter: list[Line] = []
        leave: list[Line] = []
        if top:
            enter += [*self.offset(sp, sp, -top, self.SPARE), Unwind(top)]
            enter += [*(self.store_slot(r, top + at) for r, at in where), Unwind(top, where)]
            leave += [*(self.load_slot(r, top + at) for r, at in where)]
            leave += [*self.offset(sp, sp, top, self.SPARE), Unwind(0)]
        if depth > top:
            enter += [*self.offset(sp, sp, top - depth, self.SPARE), Unwind(depth)]
            leave = [*self.offset(sp, sp, depth - top, self.SPARE), Unwind(top), *leave]
        return enter, [*leave, self.make("jalr", (rv32im.ZERO,), (link,), 0)], depth


@cache
def dialect(target: Target) -> Dialect:
    return Armv7m(target) if target.core.isa is armv7m.ARMV7M else Rv32im(target)
