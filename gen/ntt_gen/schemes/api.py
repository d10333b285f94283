"""The Python API of `ntt-gen scheme`."""

from dataclasses import dataclass
from functools import lru_cache
from importlib import import_module
from importlib.resources import files
from pathlib import Path

from msgspec.structs import replace

from ntt_gen import keccak
from ntt_gen.emit.assembly import Routine, assembly_file
from ntt_gen.emit.header import Declaration, header_file
from ntt_gen.emit.keccak import prototype as keccak_prototype
from ntt_gen.emit.options import blank_manifest, origin_of, target_arguments, target_remarks
from ntt_gen.emit.output import Output
from ntt_gen.emit.render import Origin, render
from ntt_gen.machine.compilers import c_flags, require_reservable_in_c
from ntt_gen.machine.core import Target
from ntt_gen.schemes import words
from ntt_gen.schemes.kit import Build, Design, Kit
from ntt_gen.schemes.wipers import wipers
from ntt_gen.search import best
from ntt_gen.spec.contract import Contract
from ntt_gen.spec.keccak import Role
from ntt_gen.spec.manifest import AnyEntry, ArithmeticEntry, CodecEntry, Manifest, SchemeEntry
from ntt_gen.spec.names import checked_prefix, choose
from ntt_gen.spec.scheme import FAMILIES, Form
from ntt_gen.verify.run import verify

_KECCAK_ROLES = (Role.PERMUTE, Role.XOR_BYTES, Role.EXTRACT_BYTES)

# Levels and forms share most of their transforms.
_build = lru_cache(maxsize=64)(best.build)


@dataclass(frozen=True)
class Order:
    """A request that has been checked."""

    scheme: str
    target: Target
    form: Form
    prefix: str
    origin: Origin

    @property
    def folder(self) -> Path:
        return Path("out", f"{self.scheme}-{self.target.core.name}")


def prepare(
    scheme: str,
    target: Target,
    optimize: str = "speed",
    prefix: str | None = None,
    licence: Path | None = None,
) -> Order:
    scheme, form = choose("scheme", scheme, FAMILIES), Form(choose("goal", optimize, Form))
    require_reservable_in_c(target, "a scheme is partly C")
    prefix = checked_prefix(scheme.replace("-", "_") if prefix is None else prefix)
    arguments = ["scheme", scheme, *target_arguments(target), "--prefix", prefix]
    arguments += ["--optimize", form] * (form is not Form.SPEED)
    return Order(scheme, target, form, prefix, origin_of(arguments, licence))


def generate(order: Order) -> Output:
    """Generate and verify, in memory. Raises InputError for a bad request, and CheckError for bad code."""
    sources, manifest = library(order)
    return Output.of(sources, verify(sources, manifest), order.folder)


def library(order: Order) -> tuple[dict[str, str], Manifest]:
    """The files, not yet verified, and the manifest to verify them against."""
    prefix, target, origin = order.prefix, order.target, order.origin
    kit, design = _designed(order, _build)
    exports = [keccak.Export(f"{prefix}_keccak_{role}", role) for role in _KECCAK_ROLES]
    hashing = keccak.assembly(f"{prefix}_keccak.S", exports, target, origin)
    entries: dict[str, AnyEntry] = {}
    routines = []
    for name, kernel in kit.kernels.items():
        symbol, contract = f"{prefix}_{name}", kernel.contract
        entries[symbol] = (
            ArithmeticEntry.of(contract) if isinstance(contract, Contract) else CodecEntry(contract=contract)
        )
        banner = (words.prototype(symbol, contract), "", *words.remarks(kernel))
        routines.append(Routine(symbol, kernel.function, banner))
    depths = [*(r.function.stack_bytes for r in routines), *(e.stack_bytes for e in hashing.entries.values())]
    routines += wipers(prefix, target, max(depths) + design.frame_bytes)
    declarations = [
        *(Declaration(words.without_lengths(r.banner[0]) + ";", r.banner) for r in routines),
        *(Declaration(f"#define {prefix}_{name} {prefix}_{kernel}") for name, kernel in kit.aliases.items()),
        *(Declaration(keccak_prototype(export.symbol, export.role) + ";") for export in exports),
    ]
    view = {
        "p": prefix,
        "P": prefix.upper(),
        "origin": origin,
        "speed": order.form is Form.SPEED,
        **design.view,
    }
    flags = " ".join(c_flags(target))
    summary = [
        *design.summary,
        *target_remarks(target),
        *[f"Compile the C with {flags}."] * bool(flags),
        *words.COMMON,
    ]
    public = [*words.common_declarations(prefix), *design.declarations]
    internal = [f"The kernels that {prefix}.c calls. Each is generated for just what that file passes it."]
    sources = {
        f"{prefix}.h": header_file(prefix, origin, summary, public),
        **{prefix + name: render(template, **view) for name, template in design.templates.items()},
        f"{prefix}_support.h": render("schemes/support.h.j2", declassify=_declassify(), **view),
        f"{prefix}_kernels.h": header_file(f"{prefix}_kernels", origin, internal, declarations),
        f"{prefix}_kernels.S": assembly_file(routines, target, origin),
        **hashing.files,
    }
    operations = {f"{prefix}_{o}": SchemeEntry(scheme=order.scheme, operation=o) for o in design.operations}
    # Kernels come first, so that a fault in one is blamed on it.
    functions = {**entries, **hashing.entries, **operations}
    return sources, replace(blank_manifest(target, origin), files=tuple(sources), functions=functions)


def build_kernels(target: Target, build: Build) -> None:
    """Have `build` make the arithmetic of every scheme. Each contract follows from the outputs before it."""
    for scheme in FAMILIES:
        for form in Form:
            _designed(prepare(scheme, target, form), build)


def _designed(order: Order, build: Build) -> tuple[Kit, Design]:
    kit = Kit(order.scheme, order.target, order.form, order.prefix, build)
    design: Design = import_module(f"{__package__}.{FAMILIES[order.scheme]}").design(kit)
    kit.require_all_fed()
    return kit, design


def _declassify() -> str:
    return files("ntt_gen.harness").joinpath("schemes", "declassify.h").read_text("utf-8")
