"""The files of a scheme: its family's design, with the kernels, Keccak and headers that every scheme has."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from importlib import import_module
from importlib.resources import files

from ntt_gen.emit.assembly import Routine, assembly_file
from ntt_gen.emit.header import Declaration, header_file
from ntt_gen.emit.keccak import prototype as keccak_prototype
from ntt_gen.emit.render import render
from ntt_gen.machine.compilers import c_flags
from ntt_gen.machine.core import Target
from ntt_gen.products.code import Sources
from ntt_gen.products.keccak.library import assembly
from ntt_gen.products.options import target_remarks
from ntt_gen.products.scheme import SchemeOrder
from ntt_gen.products.workers import workers_for
from ntt_gen.schemes import banners, interface
from ntt_gen.schemes.kit import Build, Design, Kit
from ntt_gen.schemes.wipers import wipers
from ntt_gen.search import best
from ntt_gen.spec.contract import Contract
from ntt_gen.spec.keccak import Export, Role
from ntt_gen.spec.manifest import AnyEntry, ArithmeticEntry, CodecEntry, SchemeEntry
from ntt_gen.spec.scheme import FAMILIES, Form

_KECCAK_ROLES = (Role.PERMUTE, Role.XOR_BYTES, Role.EXTRACT_BYTES)

# Levels and forms share most of their transforms.
_build = lru_cache(maxsize=64)(best.build)


def library(order: SchemeOrder, workers: int) -> Sources:
    prefix, target, origin = order.prefix, order.target, order.origin
    kit = Kit(order.scheme, target, order.form, _build)
    exports = [Export(f"{prefix}_keccak_{role}", role) for role in _KECCAK_ROLES]
    keccak = partial(assembly, f"{prefix}_keccak.S", target=target, origin=origin)
    # Each kernel's contract follows from those before it, so only Keccak can be built meanwhile.
    with workers_for(keccak, min(workers, 2)) as pool:
        pool.start(exports)
        design = _design(kit)
        hashing = pool.next_result()
    entries: dict[str, AnyEntry] = {}
    routines = []
    for name, kernel in kit.kernels.items():
        symbol, contract = f"{prefix}_{name}", kernel.contract
        entries[symbol] = (
            ArithmeticEntry.of(contract) if isinstance(contract, Contract) else CodecEntry(contract=contract)
        )
        routines.append(Routine(symbol, kernel.function, banners.banner(symbol, kernel)))
    depths = [*(r.function.stack_bytes for r in routines), *(e.stack_bytes for e in hashing.entries.values())]
    routines += wipers(prefix, target, max(depths) + design.frame_bytes)
    sources = {
        f"{prefix}.h": _public_header(order, design),
        **dict(_c_files(order, design)),
        f"{prefix}_kernels.h": _kernels_header(order, kit, routines, exports),
        f"{prefix}_kernels.S": assembly_file(routines, target, origin),
        **hashing.files,
    }
    operations = {
        f"{prefix}_{function.name}": SchemeEntry(scheme=order.scheme, operation=function.name)
        for function in design.functions
    }
    return Sources(sources, {**entries, **hashing.entries, **operations})


def build_kernels(target: Target, build: Build) -> None:
    """Have `build` make the arithmetic of every scheme. Each contract follows from the outputs before it."""
    for scheme in FAMILIES:
        for form in Form:
            _design(Kit(scheme, target, form, build))


def _design(kit: Kit) -> Design:
    design: Design = import_module(f"ntt_gen.schemes.{FAMILIES[kit.scheme]}").design(kit)
    kit.require_all_fed()
    return design


def _public_header(order: SchemeOrder, design: Design) -> str:
    summary = [*design.summary, *target_remarks(order.target)]
    if flags := c_flags(order.target):
        summary.append(f"Compile the C with {' '.join(flags)}.")
    declarations = list(interface.declarations(order.prefix, design.sizes, design.functions))
    return header_file(order.prefix, order.origin, [*summary, *interface.PROMISES], declarations)


def _c_files(order: SchemeOrder, design: Design) -> Iterator[tuple[str, str]]:
    view = {
        "p": order.prefix,
        "P": order.prefix.upper(),
        "origin": order.origin,
        "speed": order.form is Form.SPEED,
        **design.view,
    }
    yield f"{order.prefix}.c", render(design.template, **view)
    declassify = files("ntt_gen.harness").joinpath("schemes", "declassify.h").read_text("utf-8")
    yield f"{order.prefix}_support.h", render("schemes/support.h.j2", declassify=declassify, **view)


def _kernels_header(
    order: SchemeOrder, kit: Kit, routines: Sequence[Routine], exports: Sequence[Export]
) -> str:
    prefix = order.prefix
    summary = [f"The kernels that {prefix}.c calls. Each is generated for just what that file passes it."]
    declarations = [
        *(Declaration(banners.without_lengths(r.banner[0]) + ";", r.banner) for r in routines),
        *(Declaration(f"#define {prefix}_{name} {prefix}_{kernel}") for name, kernel in kit.aliases.items()),
        *(Declaration(keccak_prototype(export.symbol, export.role) + ";") for export in exports),
    ]
    return header_file(f"{prefix}_kernels", order.origin, summary, declarations)
