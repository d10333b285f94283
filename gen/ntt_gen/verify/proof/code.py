"""What every proof needs of the code: allowed instructions, and nothing that depends on how it is linked."""

from abc import abstractmethod
from typing import Any

from ntt_gen.errors import CheckError
from ntt_gen.machine.core import Target
from ntt_gen.machine.decode import Decoded
from ntt_gen.machine.source import source_rules
from ntt_gen.verify.image import Image
from ntt_gen.verify.instructions import objection
from ntt_gen.verify.interpreter import Interpreter, ValueDomain
from ntt_gen.verify.program import Program
from ntt_gen.verify.proof.unknowns import Secret

STEP_LIMIT = 20_000_000
CALLER = 0x7FFF_FFF0  # stands for the address that the function returns to


class CodePointer(Secret):
    """Code may keep one and jump to it. Nothing is known of what it computes from one."""

    __slots__ = ("pointer",)

    def __init__(self, pointer: int) -> None:
        self.pointer = pointer

    def __add__(self, other: Any) -> Any:  # type: ignore[override]
        return self if type(other) is int and other == 0 else super().__add__(other)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CodePointer) and other.pointer == self.pointer

    def __hash__(self) -> int:
        return self.pointer


class CodeDomain(ValueDomain):
    """Runs code as it would run wherever a linker put each of the image's pieces."""

    def __init__(self, image: Image, target: Target, constant_time: bool) -> None:
        self.image, self.target, self.isa = image, target, target.core.isa
        self.constant_time = constant_time
        self.program = Program(image, self.isa)
        self.machine = Interpreter(self.program, self)
        self.registers, self.fault = self.machine.registers, self.machine.fault
        self._rules = source_rules(target.core)
        self._forming_address = False

    @abstractmethod
    def table_pointer(self, table: range, address: int) -> Any:
        """The value for an address in a piece that is not code."""

    def step(self, pc: int) -> int:
        """Runs one instruction, or the few that form a table's address. Gives the address of the next."""
        if pc not in self.image.relocations:
            return self.machine.step(pc)
        if self.program.at(pc).jump is None:
            return self._form_address(pc)
        following = self.machine.step(pc)
        if self._piece(following) != self._piece(pc):
            for location in map(self.isa.locations.index, self._rules.veneer_scratch):
                if location not in self.target.reserved:  # a build that reserves it can have no veneers
                    self.registers[location] = Secret()
        return following

    def admit(self, decoded: Decoded) -> None:
        pc = self.machine.pc
        piece = self._piece(pc)
        if piece is None:
            raise CheckError(f"runs out of the assembly's code, to {self.image.locate(pc)}")
        if reason := objection(decoded.instruction, self.target, self.constant_time):
            self.fault(reason)
        if decoded.condition:
            self.fault("is made conditional by an earlier instruction, which no proof follows")
        if decoded.jump is not None and pc + decoded.jump not in piece and pc not in self.image.relocations:
            self.fault("jumps out of its section by a fixed distance")

    def code_address(self, address: int) -> Any:
        return address if self._forming_address else CodePointer(address)

    def destination(self, pointer: Any) -> int:
        if not isinstance(pointer, CodePointer):
            self.fault("jumps to an address that is not known to be a return address")
        return pointer.pointer

    def _piece(self, address: int) -> range | None:
        for piece in self.image.pieces:
            if address in piece:
                return piece
        return None

    def _form_address(self, start: int) -> int:
        """Runs the sequence as it was linked here, and then forgets all but what it points to."""
        relocations, machine = self.image.relocations, self.machine
        machine.pc = pc = start
        target, register = relocations[start].target, self.program.at(start).instruction.dst[:1]
        sequences = (s for s in self._rules.address_sequences if s[0].relocation == relocations[start].kind)
        sequence = next(sequences, None) or self.fault("uses an address in a way that no proof follows")
        self._forming_address = True
        for name, kind in sequence:
            instruction, found = self.program.at(pc).instruction, relocations.get(pc)
            sources = () if pc == start else register
            # A second half may name the first in place of the table.
            linked = (found.kind == kind and found.target in (target, start)) if found else kind is None
            if not linked or (instruction.op.name, instruction.dst, instruction.src) != (
                name,
                register,
                sources,
            ):
                machine.pc = start
                self.fault("must be followed at once by the rest of its address, in the same register")
            pc = machine.step(pc)
        self._forming_address = False
        if self.registers[register[0]] & machine.mask != target:
            self.fault("does not give its table's address wherever the code is loaded")
        table, section = self._piece(target), self.image.section_at(target)
        if table is None or section is None or section.executable or section.writable:
            self.fault("takes an address in the code, or outside the assembly's read-only tables")
        self.registers[register[0]] = self.table_pointer(table, target)
        return pc
