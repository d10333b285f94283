"""The C extension: each 16-bit encoding, under the row that it expands to. Hints and reserved ones are not.

The generator writes none, but an assembler makes them when the user's flags have the extension.
"""

from ntt_gen.machine.encoding import Encoding, Immediate, Register

ZERO, RA, SP = 0, 1, 2

_RD, _RS1, _RS2 = (Register(field, never=(ZERO,)) for field in "dpq")
# Three bits name one of x8 to x15.
_SHORT_RD, _SHORT_RS1, _SHORT_RS2 = (Register(field, first=8) for field in "dpq")

_SMALL = Immediate("i", signed=True)
_NONZERO = Immediate("i", signed=True, never=(0,))
_AMOUNT = Immediate("i", never=(0,))
_WORD_OFFSET = Immediate("ABC", scale=4)
_STACK_OFFSET = Immediate("AB", scale=4)
_JUMP = Immediate("ABCDEFGH", signed=True, scale=2)
_BRANCH = Immediate("ABCDE", signed=True, scale=2)


def _in_place(opcode: str) -> list[Encoding]:
    return [Encoding(f"100011 ddd {opcode} qqq 01", [_SHORT_RD], [_SHORT_RD, _SHORT_RS2])]


def _against_zero(funct3: str) -> list[Encoding]:
    return [Encoding(f"{funct3} A DD ppp BB EE C 01", src=[_SHORT_RS1, ZERO], jump=_BRANCH)]


ENCODINGS = {
    "addi": [
        Encoding("000 BB AAAA D C ddd 00", [_SHORT_RD], [SP], [Immediate("ABCD", scale=4, never=(0,))]),
        Encoding("000 0 00000 00000 01", [ZERO], [ZERO], [0]),  # c.nop
        Encoding("000 i ddddd iiiii 01", [_RD], [_RD], [_NONZERO]),
        Encoding("010 i ddddd iiiii 01", [_RD], [ZERO], [_SMALL]),  # c.li
        Encoding(
            "011 A 00010 E C BB D 01", [SP], [SP], [Immediate("ABCDE", signed=True, scale=16, never=(0,))]
        ),
        Encoding("100 0 ddddd qqqqq 10", [_RD], [_RS2], [0]),  # c.mv
    ],
    "lui": [
        Encoding(
            "011 i ddddd iiiii 01",
            [Register("d", never=(ZERO, SP))],
            imm=[lambda fields: _NONZERO(fields) % (1 << 20)],
        )
    ],
    "add": [Encoding("100 1 ddddd qqqqq 10", [_RD], [_RD, _RS2])],
    "sub": _in_place("00"),
    "xor": _in_place("01"),
    "or": _in_place("10"),
    "and": _in_place("11"),
    "andi": [Encoding("100 i 10 ddd iiiii 01", [_SHORT_RD], [_SHORT_RD], [_SMALL])],
    "srli": [Encoding("100 0 00 ddd iiiii 01", [_SHORT_RD], [_SHORT_RD], [_AMOUNT])],
    "srai": [Encoding("100 0 01 ddd iiiii 01", [_SHORT_RD], [_SHORT_RD], [_AMOUNT])],
    "slli": [Encoding("000 0 ddddd iiiii 10", [_RD], [_RD], [_AMOUNT])],
    "lw": [
        Encoding("010 BBB ppp C A ddd 00", [_SHORT_RD], [_SHORT_RS1], [_WORD_OFFSET]),
        Encoding("010 B ddddd BBB AA 10", [_RD], [SP], [_STACK_OFFSET]),
    ],
    "sw": [
        Encoding("110 BBB ppp C A qqq 00", src=[_SHORT_RS2, _SHORT_RS1], imm=[_WORD_OFFSET]),
        Encoding("110 BBBB AA qqqqq 10", src=[Register("q"), SP], imm=[_STACK_OFFSET]),
    ],
    "beq": _against_zero("110"),
    "bne": _against_zero("111"),
    "jal": [
        Encoding("001 A G CC B E D HHH F 01", [RA], jump=_JUMP),
        Encoding("101 A G CC B E D HHH F 01", [ZERO], jump=_JUMP),
    ],
    "jalr": [
        Encoding("100 0 ppppp 00000 10", [ZERO], [_RS1], [0]),
        Encoding("100 1 ppppp 00000 10", [RA], [_RS1], [0]),
    ],
}
