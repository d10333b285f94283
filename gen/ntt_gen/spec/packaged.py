"""The TOML files that ship in params/: presets, cores, hosts, boards and schemes."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from ntt_gen.spec.names import choose

_PARAMS = Path(str(files("ntt_gen.params")))


def packaged(folder: str) -> dict[str, Path]:
    """The files of one folder, by name."""
    return dict(sorted((path.stem, path) for path in (_PARAMS / folder).glob("*.toml")))


def table_of(name: str | Path) -> dict[str, Any]:
    return tomllib.loads((_PARAMS / name).read_text("utf-8"))


@cache
def tables(folder: str) -> dict[str, dict[str, Any]]:
    return {name: table_of(path) for name, path in packaged(folder).items()}


def packaged_name(kind: str, typed: str, folder: str, besides: Sequence[str] = ()) -> str:
    """The file that was named, or that lists what was typed among its `aliases`."""
    aliases = {name: table.get("aliases", ()) for name, table in tables(folder).items()}
    return choose(kind, typed, [*aliases, *besides], aliases)
