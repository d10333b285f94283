"""Moving data between registers, memory and the frame."""

from collections.abc import Collection
from types import MappingProxyType

from ntt_gen.backend.listing import Label, Line, Unwind
from ntt_gen.backend.selector.moves import Frame, Fresh, Hex, Moves, round_up
from ntt_gen.machine.isa import Instruction, bits, signed
from ntt_gen.targets.riscv.table import ZERO

_T0 = 5  # carries neither an argument nor a result, so a prologue or an epilogue may use it


class RiscvMoves(Moves):
    loads = MappingProxyType({(4, False): "lw", (2, False): "lhu", (2, True): "lh", (1, False): "lbu"})
    stores = MappingProxyType({4: "sw", 2: "sh", 1: "sb"})

    def move(self, dst: int, src: int) -> Instruction:
        return self.make("addi", (dst,), (src,), 0)

    def add(self, dst: int, left: int, right: int) -> Instruction:
        return self.make("add", (dst,), (left, right))

    def multiply(self, dst: int, left: int, right: int) -> Instruction:
        return self.make("mul", (dst,), (left, right))

    def add_immediate(self, dst: int, src: int, amount: int) -> Instruction | None:
        return self.make("addi", (dst,), (src,), amount) if amount in self.isa.offsets else None

    def constant(self, dst: int, word: int, fresh: Fresh | None = None) -> list[Instruction]:
        low = bits(word, 0, 12, signed=True)
        high = bits(word - low, 12, 20, signed=False)
        if high == 0:
            return [self.make("addi", (dst,), (ZERO,), signed(word))]
        if low == 0:
            return [self.make("lui", (dst,), (), Hex(high))]
        upper = fresh() if fresh else dst
        return [self.make("lui", (upper,), (), Hex(high)), self.make("addi", (dst,), (upper,), Hex(low))]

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

    def frame(self, written: Collection[int], local_bytes: int) -> Frame:
        sp, link = self.isa.sp, self.isa.link
        saved = sorted(r for r in written if r in self.isa.preserved or r == link)
        depth = round_up(local_bytes + 4 * len(saved), self.isa.stack_align)
        # A large frame grows in two steps, so that the saved registers stay within an offset's reach.
        top = depth if depth in self.isa.offsets else round_up(4 * len(saved), self.isa.stack_align)
        where = tuple((r, -4 * (k + 1)) for k, r in enumerate(saved))
        # No function has so many arguments as to need the last register, and nobody can reserve it.
        spare = self.isa.arguments[-1] if _T0 in self.target.reserved else _T0
        enter: list[Line] = []
        leave: list[Line] = []
        if top:
            enter += [*self.offset(sp, sp, -top, spare), Unwind(top)]
            enter += [*(self.store_slot(r, top + at) for r, at in where), Unwind(top, where)]
            leave += [self.load_slot(r, top + at) for r, at in where]
            leave += [*self.offset(sp, sp, top, spare), Unwind(0)]
        if depth > top:
            enter += [*self.offset(sp, sp, top - depth, spare), Unwind(depth)]
            leave = [*self.offset(sp, sp, depth - top, spare), Unwind(top), *leave]
        return Frame(enter, [*leave, self.make("jalr", (ZERO,), (link,), 0)], depth)
