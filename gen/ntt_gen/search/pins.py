"""Plans that a long search found, kept in params/plans so that presets need no search."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.resources import files

import msgspec

from ntt_gen.kernels.ntt.transform import PassPlan
from ntt_gen.kernels.polymul.recipes import AnyRecipe
from ntt_gen.machine.core import Target
from ntt_gen.search.unroll import LoopPlan
from ntt_gen.spec.contract import Contract
from ntt_gen.spec.strategy import Strategy

MOST_RELATED = 3


class Plan(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Every choice that the search makes. The rest of a function follows from it."""

    loops: tuple[LoopPlan, ...]
    transforms: tuple[tuple[PassPlan, ...], ...] = ()
    recipe: AnyRecipe | None = None


class Pin(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A line of params/plans/CORE.jsonl."""

    label: str  # for the reader
    key: str
    effort: int
    cycles: int  # what the plan gave when it was pinned, so that `ntt-gen pin --check` sees a loss
    plan: Plan


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:10]


def key(contract: Contract, target: Target, strategy: Strategy) -> str:
    """Names everything that a plan depends on but the core: first the function, then its promises."""
    widths = [(array.bits, array.length) for array in contract.arrays]
    function = (contract.operation, contract.ring, contract.domains, widths, contract.constant_time)
    parts = (function, replace(strategy, effort=1)), (contract, target.fpu, target.reserved)
    return "-".join(map(_digest, parts))


@cache
def pins(core: str) -> dict[str, Pin]:
    """A core need not have a file. A line that names a choice which is gone counts as no pin."""
    path, found = files("ntt_gen.params").joinpath("plans", f"{core}.jsonl"), {}
    for line in path.read_bytes().splitlines() if path.is_file() else ():
        with suppress(msgspec.ValidationError):
            pin = msgspec.json.decode(line, type=Pin)
            found[pin.key] = pin
    return found


def pinned(contract: Contract, target: Target, strategy: Strategy) -> Plan | None:
    """Asking for more effort than went into the pin asks for a new search."""
    pin = pins(target.core.name).get(key(contract, target, strategy))
    return pin.plan if pin and pin.effort >= strategy.effort else None


def related(contract: Contract, target: Target, strategy: Strategy) -> list[Plan]:
    """What longer searches found for the same function under other promises. It may well serve here too."""
    function, _, _ = key(contract, target, strategy).partition("-")
    found = [
        pin for pin in pins(target.core.name).values() if pin.key.startswith(function) and pin.effort > 1
    ]
    return list(dict.fromkeys(pin.plan for pin in sorted(found, key=lambda pin: -pin.effort)))[:MOST_RELATED]
