"""The options that all products with assembly share, from the user's words to checked values, and back."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from ntt_gen.emit.render import Origin
from ntt_gen.errors import InputError
from ntt_gen.machine.core import Target, cores
from ntt_gen.spec.names import choose
from ntt_gen.spec.packaged import packaged_name
from ntt_gen.spec.request import words
from ntt_gen.spec.textfile import read_text


class BuildOptions(msgspec.Struct, frozen=True, kw_only=True):
    """Each field is the option of the same name."""

    target: str
    fpu: bool = False
    reserve: str | Sequence[str] = ()
    pic: bool = False
    prefix: str | None = None
    licence: str | Path | None = None

    def checked_target(self) -> Target:
        return target_named(self.target, fpu=self.fpu, reserve=self.reserve, pic=self.pic)


def target_named(
    name: str, *, fpu: bool = False, reserve: str | Sequence[str] = (), pic: bool = False
) -> Target:
    core = cores()[packaged_name("target", name, "cores")]
    if fpu and not core.has_fpu:
        raise InputError(f"{core.name} has no FPU: leave out --fpu")
    isa = core.isa
    # Arguments and the return address arrive in their registers, whatever the user would like.
    spare = {isa.registers[r]: r for r in sorted(isa.allocatable) if r not in (*isa.arguments, isa.link)}
    reserved = {spare[choose("register to reserve", word, spare)] for word in words(reserve)}
    return Target(core, fpu, tuple(sorted(reserved)), pic)


def target_arguments(target: Target) -> list[str]:
    """The options that give this target again."""
    arguments = ["--target", target.core.name]
    for register in target.reserved:
        arguments += ["--reserve", target.core.isa.registers[register]]
    if target.fpu:
        arguments.append("--fpu")
    if target.position_independent:
        arguments.append("--pic")
    return arguments


def target_remarks(target: Target) -> list[str]:
    """What a header says of the target, and of the promises that came with it."""
    remarks = [f"Target: {target.core.description}."]
    if target.fpu:
        remarks.append("You promised (--fpu) that the FPU is switched on: its registers serve as scratch.")
    if target.reserved:
        names = ", ".join(target.core.isa.registers[r] for r in target.reserved)
        remarks.append(f"The code never touches {names}.")
    if target.position_independent:
        remarks.append("The code is position-independent: it moves together with its read-only tables.")
    return remarks


def origin_of(arguments: Sequence[str], licence: str | Path | None = None) -> Origin:
    if licence is None:
        return Origin(tuple(arguments))
    path = Path(licence)
    # The bare name, so that the output does not depend on where it was made.
    return Origin((*arguments, "--licence", path.name), read_text(path, "licence file").strip("\r\n"))
