"""Fields of a word."""

from ntt_gen.backend.selector.fields import Fields
from ntt_gen.targets.riscv.selector.logic import IMMEDIATES


class RiscvFields(Fields):
    def bit_field(self, word: int, lsb: int, width: int, signed: bool) -> int:
        if lsb == 0 and not signed and (1 << width) - 1 in IMMEDIATES:
            return self.low_bits(word, width)
        return super().bit_field(word, lsb, width, signed)
