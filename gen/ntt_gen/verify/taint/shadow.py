"""Which bytes of memory are secret."""

WHOLE_WORD = 0b1111


class Shadow:
    """For each aligned word, a bit for each byte."""

    def __init__(self) -> None:
        self.words: dict[int, int] = {}

    def load(self, address: int, size: int) -> int:
        skew = address % 4
        first, second = self.words.get(address - skew, 0), self.words.get(address - skew + 4, 0)
        both = first | second << 4
        return (both >> skew) & ((1 << size) - 1)

    def store(self, address: int, size: int, secret: int) -> None:
        for byte in range(address, address + size):
            marks, bit = self.words.get(byte & ~3, 0), 1 << (byte & 3)
            self.words[byte & ~3] = marks | bit if secret else marks & ~bit

    def fill(self, start: int, end: int, secret: bool) -> None:
        """As `store`, and quicker for a whole array."""
        first, last = _whole_words(start, end)
        self.store(start, first - start, secret)
        self.words.update(dict.fromkeys(range(first, last, 4), WHOLE_WORD if secret else 0))
        self.store(last, end - last, secret)

    def has_secret(self, start: int, end: int) -> bool:
        first, last = _whole_words(start, end)
        at_the_ends = self.load(start, first - start) or self.load(last, end - last)
        return bool(at_the_ends) or any(map(self.words.get, range(first, last, 4)))

    def secret_bytes(self, start: int, end: int) -> list[int]:
        marked = (word for word, marks in self.words.items() if marks and start - 4 < word < end)
        every = (word + k for word in marked for k in range(4) if self.words[word] >> k & 1)
        return sorted(byte for byte in every if start <= byte < end)


def _whole_words(start: int, end: int) -> tuple[int, int]:
    """The part of a range that leaves out at most three bytes at each end."""
    first = min(start + -start % 4, end)
    return first, max(end - end % 4, first)
