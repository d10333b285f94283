"""Branches, IT blocks, and the instructions that do nothing or only write flags."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from ntt_gen.machine import relations
from ntt_gen.machine.effects import Access, Condition, FlagUpdate
from ntt_gen.machine.encoding import Encoding, Fields
from ntt_gen.machine.isa import Instruction, Kind, Op
from ntt_gen.targets.thumb2.table.flags import CONDITIONS, GE, C, N, Q, V, Z, bit
from ntt_gen.targets.thumb2.table.operands import LR, PC_AHEAD, RM, RN

THUMB_BIT = 1  # of a pointer to code
_LONGEST_IT_BLOCK = 4


def rows() -> Iterator[Op]:
    yield from _branches()
    yield from _indirect_jumps()
    yield from _table_branches("tbb", 1)
    yield from _table_branches("tbh", 2)
    yield from _it_blocks()
    yield from _status_writes()
    yield Op("nop", "nop.w", outputs=0, encodings=[Encoding("1111001110101111 1000000000000000")])
    yield Op("nop_narrow", "nop", outputs=0, encodings=[Encoding("1011111100000000")])
    # A landing pad of Armv8.1-M. Older cores do nothing.
    yield Op("bti", "hint.w #15", outputs=0, encodings=[Encoding("1111001110101111 1000000000001111")])


def _halfwords(field: str) -> Callable[[Fields], int]:
    return lambda fields: PC_AHEAD + 2 * fields.signed(field)


def _far(fields: Fields) -> int:
    """The two bits below the sign are stored inverted where the distance is not negative."""
    halfwords = fields.signed("sjki")
    return PC_AHEAD + 2 * (halfwords if fields["s"] else halfwords ^ 0b11 << 21)


def _branches() -> Iterator[Op]:
    for code, condition in enumerate(CONDITIONS):
        name = "b" + condition.suffix
        encodings = [
            Encoding(
                f"11110 s {code:04b} iiiiii 10 j 0 k iiiiiiiiiii", jump=_halfwords("skji"), conditional=False
            ),
            Encoding(f"1101 {code:04b} iiiiiiii", jump=_halfwords("i"), conditional=False),
        ]
        yield Op(name, name + ".w {symbol}", Kind.BRANCH, outputs=0, condition=condition, encodings=encodings)
    for name, opcode, test in (("cbz", 0, relations.is_zero), ("cbnz", 1, relations.is_nonzero)):
        forward = Encoding(
            f"1011 {opcode} 0 i 1 iiiii nnn",
            src=[RN],
            jump=lambda fields: PC_AHEAD + 2 * fields["i"],
            conditional=False,
        )
        syntax = name + " {s0}, {symbol}"
        yield Op(name, syntax, Kind.BRANCH, outputs=0, condition=Condition(test), encodings=[forward])
    encodings = [
        Encoding("11110 s iiiiiiiiii 10 j 1 k iiiiiiiiiii", jump=_far),
        Encoding("11100 iiiiiiiiiii", jump=_halfwords("i")),
    ]
    yield Op("b", "b.w {symbol}", Kind.JUMP, outputs=0, encodings=encodings)
    call = Encoding("11110 s iiiiiiiiii 11 j 1 k iiiiiiiiiii", [LR], jump=_far)
    yield Op("bl", "bl {symbol}", Kind.JUMP, encodings=[call])


def _indirect_jumps() -> Iterator[Op]:
    def row(name: str, syntax: str, pattern: str, destination: Callable[..., Any], **more: Any) -> Op:
        link = [LR] if name == "blx" else []
        encodings = [Encoding(pattern, link, [RM])]
        return Op(
            name,
            syntax,
            Kind.JUMP_REGISTER,
            outputs=len(link),
            destination=destination,
            encodings=encodings,
            **more,
        )

    yield row("bx", "bx {s0}", "010001110 mmmm 000", lambda a: a)
    yield row("blx", "blx {s0}", "010001111 mmmm 000", lambda a: a)
    # These two ignore the lowest bit.
    yield row("mov_to_pc", "mov pc, {s0}", "010001101 mmmm 111", lambda a: a | THUMB_BIT)
    yield row(
        "add_to_pc",
        "add pc, {s0}",
        "010001001 mmmm 111",
        lambda a, here: a + here + PC_AHEAD | THUMB_BIT,
        relative=True,
    )


def _table_branches(name: str, size: int) -> Iterator[Op]:
    """An entry of the table is a distance forward, in halfwords."""

    def row(suffix: str, registers: str, address: Callable[..., Any], relative: bool) -> Op:
        marks, sources = ("1111", [RM]) if relative else ("nnnn", [RN, RM])
        return Op(
            name + suffix,
            f"{name} [{registers}{', lsl #1' if size == 2 else ''}]",
            Kind.JUMP_REGISTER,
            outputs=0,
            relative=relative,
            access=Access(False, address, registers=0),
            size=size,
            destination=lambda entry, here: here + PC_AHEAD + entry * 2 + THUMB_BIT,
            encodings=[Encoding(f"111010001101 {marks} 11110000000 {size - 1} mmmm", src=sources)],
        )

    yield row("", "{s0}, {s1}", lambda base, index: base + index * size, relative=False)
    yield row("_pc", "pc, {s0}", lambda index, here: here + PC_AHEAD + index * size, relative=True)


def _it_blocks() -> Iterator[Op]:
    """The mask has the lowest bit of each further instruction's condition, and then a 1."""
    for first, condition in enumerate(CONDITIONS):
        for further in range(_LONGEST_IT_BLOCK):
            for letters in product("te", repeat=further):
                codes = [first if letter == "t" else first ^ 1 for letter in letters]
                mask = "".join(str(code & 1) for code in codes) + "1"
                syntax = f"it{''.join(letters)} {condition.suffix}"
                yield Op(
                    syntax.replace(" ", "_"),
                    syntax,
                    outputs=0,
                    governs=(condition, *(CONDITIONS[code] for code in codes)),
                    encodings=[Encoding(f"10111111 {first:04b} {mask:0<4}", conditional=False)],
                )


def _status_writes() -> Iterator[Op]:
    tests = {N: bit(31), Z: bit(30), C: bit(29), V: bit(28), Q: bit(27), GE: lambda word: word >> 16 & 15}

    def row(fields: str, mask: str, written: tuple[int, ...]) -> Op:
        def rule(instruction: Instruction) -> list[FlagUpdate]:
            return [FlagUpdate(flag, tests[flag], instruction.src) for flag in written]

        return Op(
            "msr_" + fields,
            f"msr apsr_{fields}, {{s0}}",
            meaning=lambda a: a,
            outputs=0,
            flags=rule,
            sets_flags=N in written,
            feature="dsp" if GE in written else "",
            encodings=[Encoding(f"111100111000 nnnn 1000 {mask} 00 00000000", src=[RN])],
        )

    yield row("nzcvq", "10", (N, Z, C, V, Q))
    yield row("g", "01", (GE,))
    yield row("nzcvqg", "11", (N, Z, C, V, Q, GE))
