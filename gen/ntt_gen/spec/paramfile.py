"""Parameter files: the presets in params/rings, and users' own."""

import os
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ntt_gen.errors import InputError
from ntt_gen.spec.names import choose, integer
from ntt_gen.spec.packaged import packaged, packaged_name
from ntt_gen.spec.request import Parameters, Product, Request, overriding, stated, tidied
from ntt_gen.spec.ring import Ring, Shape
from ntt_gen.spec.textfile import read_text

FORMAT = 1

# The TOML reader needs memory that grows with the square of the parts in a dotted key.
_MAX_DOTS = 500


class Settled(NamedTuple):
    settings: Request  # the flags over the file, tidied
    flags: Request  # the flags alone, tidied
    naming: list[str]  # the `--params` option, for the reproducing command
    preset: str | None  # the preset's name, unless the flags change its ring


def settled(request: Request) -> Settled:
    """Load the request's preset or file, if it has one."""
    flags = tidied(request)
    if flags.params is None:
        return Settled(flags, flags, [], None)
    preset = _preset_name(flags.params)
    path = packaged("rings")[preset] if preset else Path(flags.params)
    changes_ring = {"modulus", "degree", "shape"} & stated(flags).keys()
    # A bare file name, so that the output does not depend on where it was made.
    naming = ["--params", preset or path.name]
    return Settled(overriding(flags, load(path)), flags, naming, None if changes_ring else preset)


def ring_name(ring: Ring) -> str:
    """For the default prefix and folder of a ring that is no preset."""
    name = f"q{ring.modulus}-n{ring.degree}"
    return name if ring.shape is Shape.NEGACYCLIC else f"{name}-{ring.shape}"


def _preset_name(params: str | Path) -> str | None:
    """The preset that `--params` names, or None if it names a file."""
    if isinstance(params, Path) or "." in params or os.sep in params:
        return None
    try:
        return packaged_name("preset", params, "rings")
    except InputError:
        if os.path.lexists(params):
            return None
        raise


def load(path: Path) -> Parameters:
    text = read_text(path, "parameter file")
    try:
        if any(line.count(".") > _MAX_DOTS for line in text.split("\n")):
            raise InputError(f"a line has over {_MAX_DOTS} dots: no key is nested so deeply")
        table = _with_known_keys(tomllib.loads(text), ["format", *_keys(Parameters)])
        if "format" not in table:
            raise InputError(f"the file has no version: put `format = {FORMAT}` on its first line")
        if (found := table.pop("format")) not in (FORMAT, str(FORMAT)):
            raise InputError(f"the file has format {found!r}, and this ntt-gen reads format {FORMAT}")
        if isinstance(table.get("product"), dict):
            table["product"] = _with_known_keys(table["product"], _keys(Product))
        for key in ("modulus", "root"):
            if isinstance(typed := table.get(key), str) and "0x" in typed.lower():
                table[key] = integer(typed)
        return tidied(msgspec.convert(table, Parameters, strict=False))
    except RecursionError as error:
        raise InputError(f"{path} is not valid TOML for ntt-gen: it is nested too deeply") from error
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}") from error
    except ValueError as error:  # ours, msgspec's, and Python's on a number with thousands of digits
        raise InputError(f"{path}: {error}") from error


def _keys(struct: type[msgspec.Struct]) -> list[str]:
    return [field.encode_name for field in msgspec.structs.fields(struct)]


def _with_known_keys(table: dict[str, Any], known: list[str]) -> dict[str, Any]:
    renamed: dict[str, Any] = {}
    for typed, value in table.items():
        key = choose("key", typed, known)
        if key in renamed:
            raise InputError(f"the key {key!r} is given twice")
        renamed[key] = value
    return renamed
