"""Fields of a word."""

from ntt_gen.backend.selector.fields import Fields


class Thumb2Fields(Fields):
    def bit_field(self, word: int, lsb: int, width: int, signed: bool) -> int:
        return self.emit("sbfx" if signed else "ubfx", word, imm=(lsb, width))

    def low_half(self, word: int, signed: bool) -> int:
        return self.emit("sxth" if signed else "uxth", word)

    def low_bits(self, word: int, count: int) -> int:
        return self.bit_field(word, 0, count, signed=False)
