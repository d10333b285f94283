"""The instructions of an image, decoded as they are reached."""

from ntt_gen.errors import CheckError
from ntt_gen.machine.decode import Decoded, decode
from ntt_gen.machine.isa import Isa
from ntt_gen.verify.image import Image


class Program:
    def __init__(self, image: Image, isa: Isa) -> None:
        self.image, self.isa = image, isa
        self._decoded: dict[int, Decoded] = {}

    def at(self, address: int) -> Decoded:
        """Raises CheckError if no instruction of the tables starts there."""
        return self._decoded.get(address) or self._decode(address)

    def describe(self, address: int) -> str:
        return f"`{self.at(address).text}` at {self.image.locate(address)}"

    def _decode(self, address: int) -> Decoded:
        section = self.image.section_at(address)
        if not section or not section.executable:
            raise CheckError(f"runs out of the code, to {address:#x}")
        try:
            decoded = self._decoded[address] = decode(self.isa, section.data, address - section.address)
        except CheckError as error:
            raise CheckError(f"at {self.image.locate(address)}, {error}") from None
        return decoded
