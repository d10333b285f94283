"""The instructions of an image, decoded as they are reached."""

from ntt_gen.errors import CheckError, InputError
from ntt_gen.machine.decode import LONGEST, Decoded, decode
from ntt_gen.machine.effects import Condition
from ntt_gen.machine.isa import Isa
from ntt_gen.verify.image import Image


class Program:
    """An instruction may put conditions on the next few. Code must enter such a block from its head."""

    def __init__(self, image: Image, isa: Isa) -> None:
        if image.machine != isa.elf_machine:
            raise InputError(f"the code is for {image.machine}, and the target runs {isa.elf_machine}")
        self.image, self.isa = image, isa
        self.decoded: dict[int, Decoded] = {}  # so far
        self.conditional: set[int] = set()  # the addresses of those that lie in a block
        self._jump_targets: set[int] = set()
        self._has_narrow = image.flags & isa.narrow_elf_flag == isa.narrow_elf_flag

    def at(self, address: int) -> Decoded:
        """Raises CheckError if no instruction of the table starts there."""
        return self.decoded.get(address) or self._learn(address)

    def between(self, start: int, size: int) -> dict[int, Decoded]:
        """Each instruction of a stretch of code, by its address."""
        found, address = {}, start
        while address < start + size:
            found[address] = self.at(address)
            address += found[address].size
        return found

    def governed(self, head: int) -> list[int]:
        """The addresses of the instructions on which the one at `head` puts its conditions."""
        addresses = [head]
        for _ in self.at(head).instruction.op.governs:
            addresses.append(addresses[-1] + self.decoded[addresses[-1]].size)
        return addresses[1:]

    def describe(self, address: int) -> str:
        return f"`{self.at(address).text}` at {self.image.locate(address)}"

    def require_entry(self, address: int) -> None:
        """Raises CheckError unless code may jump there."""
        if address in self.conditional:
            raise CheckError(f"jumps to {self.image.locate(address)}, inside a block of conditional code")

    def _learn(self, head: int) -> Decoded:
        found = self._decode(head, None)
        address, conditions = head + found.size, found.instruction.op.governs
        for count, condition in enumerate(conditions, 1):
            self.conditional.add(address)
            if address in self.decoded or address in self._jump_targets:
                self.require_entry(address)
            inner = self._decode(address, condition)
            if inner.may_jump and count < len(conditions):
                raise CheckError(f"{self.describe(address)} jumps from the middle of a conditional block")
            address += inner.size
        return found

    def _decode(self, address: int, condition: Condition | None) -> Decoded:
        section = self.image.section_at(address)
        if not section or not section.executable:
            raise CheckError(f"runs out of the code, to {address:#x}")
        try:
            found = decode(self.isa, section.data, address - section.address, condition)
        except CheckError as error:
            raise CheckError(f"at {self.image.locate(address)}, {error}") from None
        self.decoded[address] = found
        if not self._has_narrow and (found.size < LONGEST or address % LONGEST):
            raise CheckError(
                f"{self.describe(address)} needs 16-bit encodings, which the build does not declare"
            )
        if found.jump is not None:
            self._jump_targets.add(address + found.jump)
            self.require_entry(address + found.jump)
        return found
