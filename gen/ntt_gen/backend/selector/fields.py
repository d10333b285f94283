"""Fields of a word."""

from ntt_gen.backend.selector.logic import Logic


class Fields(Logic):
    def bit_field(self, word: int, lsb: int, width: int, signed: bool) -> int:
        top = self.shift("lsl", word, 32 - lsb - width)
        return self.shift("asr" if signed else "lsr", top, 32 - width)

    def low_half(self, word: int, signed: bool) -> int:
        return self.bit_field(word, 0, 16, signed)

    def low_bits(self, word: int, count: int) -> int:
        return self.masked(word, (1 << count) - 1)
