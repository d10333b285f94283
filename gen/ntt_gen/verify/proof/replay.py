"""Runs one call with public values as integers and secret ones as symbols.

A branch or an address that meets a symbol stops the run. So a run that returns has followed the one path
that every secret input takes, with the same addresses: that is the proof of constant time.
"""

from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from ntt_gen.errors import CheckError
from ntt_gen.machine.core import Target
from ntt_gen.machine.decode import Decoded, decode
from ntt_gen.machine.isa import Kind, shifted, signed, unsigned
from ntt_gen.targets.thumb2.table import ARMV7M, PC
from ntt_gen.verify.conduct import Region
from ntt_gen.verify.engine import ARENA, ARENA_BYTES, RETURN_ADDRESS, STACK, STACK_BYTES
from ntt_gen.verify.image import Image
from ntt_gen.verify.instructions import objection
from ntt_gen.verify.proof.memory import Cell, Memory

STEP_LIMIT = 20_000_000

_STACK_TOP = STACK + STACK_BYTES - 4096
# The flags that each of Arm's conditions reads, and its test of them.
_CONDITIONS: dict[str, tuple[str, Callable[..., bool]]] = {
    "beq": ("z", lambda z: z),
    "bne": ("z", lambda z: not z),
    "bcs": ("c", lambda c: c),
    "bcc": ("c", lambda c: not c),
    "bmi": ("n", lambda n: n),
    "bpl": ("n", lambda n: not n),
    "bhi": ("cz", lambda c, z: c and not z),
    "bls": ("cz", lambda c, z: z or not c),
    "bge": ("nv", lambda n, v: n == v),
    "blt": ("nv", lambda n, v: n != v),
    "bgt": ("znv", lambda z, n, v: not z and n == v),
    "ble": ("znv", lambda z, n, v: z or n != v),
}

Handler = Callable[[Decoded], int | None]  # gives the next pc, unless that is the following instruction's


class Secret:
    """A value of which nothing is known. Whatever is computed from it is secret too."""

    def _tainted(self, *_: object) -> "Secret":
        return SECRET

    bits = __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __rshift__ = _tainted
    __and__ = __rand__ = __or__ = __ror__ = __xor__ = __rxor__ = __invert__ = _tainted


SECRET = Secret()


class Replay:
    """`unknown` makes the value of a register or of memory that the caller has not set."""

    def __init__(
        self,
        image: Image,
        target: Target,
        regions: Sequence[Region],
        unknown: Callable[[], Any] = Secret,
        constant_time: bool = True,
    ) -> None:
        self.image, self.target, self.isa = image, target, target.core.isa
        self.constant_time = constant_time
        tables = [Region(s.name, s.address, s.end, False) for s in image.sections if not s.executable]
        self.memory = Memory(image, [*regions, *tables], unknown)
        self.pc = 0
        self.registers: list[Any] = []
        self.on_access: Callable[[int, int, bool], None] | None = None  # address, size, whether it stores
        self.on_result: Callable[[Any], None] | None = None  # each secret that an instruction computes
        self.on_store: Callable[[Cell], None] | None = None
        self.inspects_pointers = False  # so that another alignment might take another path
        self._flags: dict[str, bool] = {}  # the public ones
        self._stack_end = _STACK_TOP
        self._program: dict[int, tuple[Handler, Decoded]] = {}

    def call(self, symbol: str, arguments: Sequence[int]) -> None:
        """Raises CheckError unless the call keeps to its memory and to the calling convention."""
        isa, program = self.isa, self._program
        registers = self.registers = [self.memory.unknown() for _ in isa.registers]
        registers[isa.sp], registers[isa.link] = _STACK_TOP, RETURN_ADDRESS + (isa is ARMV7M)
        for register, argument in zip(isa.arguments, arguments, strict=False):
            registers[register] = signed(argument)
        for argument in arguments[len(isa.arguments) :]:
            self.memory.store(Cell(signed(argument), self._stack_end, 4))
            self._stack_end += 4
        on_entry, pc = registers.copy(), self.image.function(symbol).address
        has_zero, sp = isa.registers[0] == "zero", _STACK_TOP
        for _ in range(STEP_LIMIT):
            self.pc = pc
            if has_zero:
                registers[0] = 0
            handler, decoded = program.get(pc) or self._fetch(pc)
            pc = handler(decoded) or pc + decoded.size
            if registers[isa.sp] is not sp:
                sp = self._stack_moved(sp)
            if pc == RETURN_ADDRESS:
                break
        else:
            raise CheckError(f"does not return within {STEP_LIMIT:,} instructions")
        for register in sorted({*isa.preserved, *self.target.reserved, isa.sp}):
            if registers[register] != on_entry[register]:
                raise CheckError(f"does not preserve {isa.registers[register]}")

    def describe(self, pc: int) -> str:
        return f"`{self._program[pc][1].text}` at {self.image.locate(pc)}"

    def _fault(self, what: str) -> NoReturn:
        raise CheckError(f"{self.describe(self.pc)} {what}")

    def _public(self, value: Any, use: str) -> int:
        if type(value) is not int:
            self._fault(f"is not constant-time: {use} depends on the data")
        return value

    def _fetch(self, pc: int) -> tuple[Handler, Decoded]:
        section = self.image.section_at(pc)
        if not section or not section.executable:
            raise CheckError(f"runs out of the code, to {pc:#x}")
        try:
            decoded = decode(self.isa, self.image.read(pc, 4))
        except CheckError as error:
            raise CheckError(f"at {self.image.locate(pc)}, {error}") from None
        handlers: dict[Kind, Handler] = {
            Kind.LOAD: self._load,
            Kind.LOAD_DOUBLE: self._load,
            Kind.STORE: self._store,
            Kind.STORE_DOUBLE: self._store,
            Kind.LOAD_MULTIPLE: self._pop,
            Kind.STORE_MULTIPLE: self._push,
            Kind.BRANCH: self._branch,
            Kind.JUMP: self._jump,
            Kind.JUMP_REGISTER: self._jump,
        }
        op = decoded.instruction.op
        found = self._program[pc] = handlers.get(op.kind, self._compute), decoded
        if reason := objection(decoded.instruction, self.target, self.constant_time):
            self._fault(reason)
        return found

    def _compute(self, decoded: Decoded) -> None:
        instruction, registers = decoded.instruction, self.registers
        meaning = instruction.op.meaning
        if meaning is None:  # nop
            return
        operands = sources = [registers[r] for r in instruction.src]
        if instruction.shift:
            last = shifted(operands[-1], instruction.shift)
            operands = [*operands[:-1], signed(last) if type(last) is int else last]
        if instruction.op.relative:
            result = meaning(*operands, *instruction.imm, self.pc)
        else:
            result = meaning(*operands, *instruction.imm)
        if decoded.sets_flags:
            self._flags = (
                _flags(instruction.op.name, [*operands, *instruction.imm], result)
                if type(result) is int
                else {}
            )
        if type(result) is int and not instruction.op.name.startswith(("add", "sub", "mov", "vmov", "cmp")):
            self.inspects_pointers |= any(
                type(v) is int and ARENA <= v < ARENA + ARENA_BYTES for v in sources
            )
        for register, value in zip(
            instruction.dst, result if type(result) is tuple else (result,), strict=False
        ):
            if type(value) is int:
                value = signed(value)
            elif self.on_result:
                self.on_result(value)
            registers[register] = value

    def _address(self, decoded: Decoded) -> int:
        """Of a single or double access, whose base it moves if it is post-indexed."""
        instruction = decoded.instruction
        base = self._public(self.registers[instruction.src[-1]], "its address")
        if not instruction.op.writeback:
            return base + instruction.imm[0]
        self.registers[instruction.src[-1]] = base + instruction.imm[0]
        return base

    def _load(self, decoded: Decoded) -> None:
        instruction, sp = decoded.instruction, self.registers[self.isa.sp]
        op, address = instruction.op, self._address(decoded)
        for register in instruction.dst[: op.outputs - op.writeback]:
            self.registers[register] = self._read(address, min(op.size, 4), op.signed, sp)
            address += 4

    def _store(self, decoded: Decoded) -> None:
        instruction, sp = decoded.instruction, self.registers[self.isa.sp]
        values, address = [self.registers[r] for r in instruction.src[:-1]], self._address(decoded)
        for k, value in enumerate(values):
            self._write(Cell(value, address + 4 * k, min(instruction.op.size, 4), self.pc), sp)

    def _push(self, decoded: Decoded) -> None:
        listed = decoded.instruction.src
        sp = self.registers[self.isa.sp] - 4 * len(listed)
        for k, register in enumerate(listed):
            self._write(Cell(self.registers[register], sp + 4 * k, 4, self.pc), sp)
        self.registers[self.isa.sp] = sp

    def _pop(self, decoded: Decoded) -> int | None:
        listed, sp = decoded.instruction.dst, self.registers[self.isa.sp]
        for k, register in enumerate(listed):
            self.registers[register] = self._read(sp + 4 * k, 4, True, sp)
        self.registers[self.isa.sp] = sp + 4 * len(listed)
        return self._destination(self.registers[PC]) if PC in listed else None

    def _read(self, address: int, size: int, is_signed: bool, sp: int) -> Any:
        self._check_access(address, size, False, sp)
        value = self.memory.load(address, size, is_signed)
        return signed(value) if type(value) is int else value

    def _write(self, cell: Cell, sp: int) -> None:
        self._check_access(cell.address, cell.size, True, sp)
        self.memory.store(cell)
        if self.on_store:
            self.on_store(cell)

    def _check_access(self, address: int, size: int, stores: bool, sp: int) -> None:
        if sp <= address <= self._stack_end - size:
            return
        region, verb = self.memory.region_at(address, size), "stores to" if stores else "loads from"
        if region is None:
            section = self.image.section_at(address)
            if section and section.executable:
                self._fault(f"{verb} the code, which may be execute-only")
            if address >= STACK:
                self._fault(
                    f"{verb} the " + ("stack below sp" if address < sp else "caller's stack, out of bounds")
                )
            self._fault(f"{verb} {self.memory.describe(address)}, out of bounds")
        if stores and not region.writable:
            self._fault(f"stores to {self.memory.describe(address)}, which is read-only")
        if self.on_access:
            self.on_access(address, size, stores)

    def _stack_moved(self, before: int) -> int:
        sp = self._public(self.registers[self.isa.sp], "sp")
        if not STACK <= sp <= _STACK_TOP:
            self._fault("moves sp out of the function's own stack")
        self.memory.forget(before, sp)  # an interrupt may overwrite what is now below sp
        return sp

    def _branch(self, decoded: Decoded) -> int | None:
        instruction = decoded.instruction
        if instruction.op.meaning:
            taken = instruction.op.meaning(
                *(self._public(self.registers[r], "the branch") for r in instruction.src)
            )
        else:
            read, test = _CONDITIONS[instruction.op.name]
            if not self._flags.keys() >= set(read):
                self._fault(
                    "is not constant-time: the branch depends on the data, or on flags that nothing set"
                )
            taken = test(*(self._flags[flag] for flag in read))
        return self.pc + decoded.jump if taken and decoded.jump is not None else None

    def _jump(self, decoded: Decoded) -> int:
        instruction = decoded.instruction
        if decoded.jump is None:
            destination = self._destination(self.registers[instruction.src[0]], sum(instruction.imm))
        else:
            destination = self.pc + decoded.jump
        for register in instruction.dst:
            self.registers[register] = self.pc + decoded.size + (self.isa is ARMV7M)
        return destination

    def _destination(self, value: Any, offset: int = 0) -> int:
        address = self._public(value, "where it jumps") + offset
        if not self.image.section_at(address & ~1) and address & ~1 != RETURN_ADDRESS:
            self._fault(f"jumps out of the code, to {unsigned(address):#x}")
        if self.isa is ARMV7M and not address & 1:
            self._fault("jumps to an even address, which leaves the Thumb state")
        return address & ~1


def _flags(name: str, operands: list[int], result: int) -> dict[str, bool]:
    """After an operation on public values. Only additions and subtractions are trusted for C and V."""
    flags = {"n": signed(result) < 0, "z": signed(result) == 0}
    if name.startswith(("add", "sub", "cmp")):
        left, right = operands
        if name.startswith("add"):
            exact, flags["c"] = signed(left) + signed(right), unsigned(left) + unsigned(right) >= 1 << 32
        else:
            exact, flags["c"] = signed(left) - signed(right), unsigned(left) >= unsigned(right)
        flags["v"] = exact != signed(result)
    return flags
