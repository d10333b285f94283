"""The Python API of `ntt-gen keccak`: the permutation, its byte functions, and hashes built on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from ntt_gen.backend.listing import Function
from ntt_gen.emit.assembly import Routine, assembly_file
from ntt_gen.emit.header import Declaration, header_file
from ntt_gen.emit.keccak import CONTEXT_BYTES, contract, hash_declarations, prototype, summary
from ntt_gen.emit.options import blank_manifest, origin_of, target_arguments, target_remarks
from ntt_gen.emit.output import Output
from ntt_gen.emit.render import Origin, render
from ntt_gen.errors import InputError
from ntt_gen.kernels.codecs.wipe import stack_wiper
from ntt_gen.kernels.keccak import functions, transfer
from ntt_gen.machine.core import Target
from ntt_gen.spec.keccak import FULL_ROUNDS, HASHES, ROUND_COUNTS, Role
from ntt_gen.spec.manifest import AnyEntry, HashEntry, KeccakEntry
from ntt_gen.spec.names import checked_prefix
from ntt_gen.spec.strategy import Goal
from ntt_gen.targets.thumb2.table import ARMV7M
from ntt_gen.verify.run import verify

DEFAULT_PREFIX = "fips202"

# Room for the frames of the C between a one-shot hash and the permutation, even at -O0.
_C_FRAMES = 96


@dataclass(frozen=True)
class Export:
    """An assembly function, under a symbol of the caller's choice."""

    symbol: str
    role: Role
    rounds: int = FULL_ROUNDS


@dataclass(frozen=True)
class Sources:
    """Files that are not verified yet, with the manifest entries to verify them against."""

    files: Mapping[str, str]
    entries: Mapping[str, AnyEntry]


def generate(
    target: Target,
    prefix: str = DEFAULT_PREFIX,
    origin: Origin | None = None,
    goal: Goal = Goal.SPEED,
    rounds: int = FULL_ROUNDS,
) -> Output:
    """Generate and verify, in memory. Raises InputError for a bad request, and CheckError for bad code."""
    prefix = checked_prefix(prefix)
    origin = origin or origin_of(arguments(target, prefix, goal, rounds))
    made = library(target, prefix, origin, goal, rounds)
    manifest = replace(blank_manifest(target, origin), files=tuple(made.files), functions=dict(made.entries))
    return Output.of(made.files, verify(made.files, manifest), default_folder(target))


def default_folder(target: Target) -> Path:
    return Path("out", f"keccak-{target.core.name}")


def arguments(target: Target, prefix: str, goal: Goal, rounds: int) -> list[str]:
    """The command line that gives these files."""
    words = ["keccak", *target_arguments(target), "--prefix", prefix]
    return (
        words
        + ["--optimize", goal] * (goal is not Goal.SPEED)
        + ["--rounds", str(rounds)] * (rounds != FULL_ROUNDS)
    )


def library(
    target: Target,
    prefix: str,
    origin: Origin,
    goal: Goal = Goal.SPEED,
    rounds: int = FULL_ROUNDS,
    header: str | None = None,
) -> Sources:
    """P_keccak.S, the hashes in P_hash.c, and P.h, unless `header` gives the header another stem."""
    # Keccak-f is the name of the full permutation alone.
    lanes = "f1600" if rounds == FULL_ROUNDS else f"p1600_{rounds}"
    exports = [
        Export(f"{prefix}_keccak_{lanes if role is Role.PERMUTE_LANES else role}", role, rounds)
        for role in Role
    ]
    code = assembly(f"{prefix}_keccak.S", exports, target, origin, goal)
    stem, hashes = header or prefix, HASHES[rounds]
    remarks = [*summary(prefix, rounds), *target_remarks(target), *_compiler_remarks(target, prefix)]
    declarations = [
        Declaration(prototype(symbol, entry.role) + ";", contract(entry))
        for symbol, entry in code.entries.items()
        if isinstance(entry, KeccakEntry)
    ]
    files = {
        **code.files,
        f"{prefix}_hash.c": render(
            "keccak/hash.c.j2", origin=origin, prefix=prefix, header=stem, hashes=hashes
        ),
        f"{stem}.h": header_file(stem, origin, remarks, [*declarations, *hash_declarations(prefix, hashes)]),
    }
    entries = {f"{prefix}_{h.name}": HashEntry(algorithm=h.name, context_bytes=CONTEXT_BYTES) for h in hashes}
    return Sources(files, {**code.entries, **entries})


def assembly(
    file_name: str, exports: Sequence[Export], target: Target, origin: Origin, goal: Goal = Goal.SPEED
) -> Sources:
    """One self-contained .S file. If a plain-lane function calls a permutation, that is added."""
    functions.require_registers(target)
    built: dict[Export, Function] = {}

    def build(export: Export) -> Function:
        if export.rounds not in ROUND_COUNTS:
            raise InputError(f"Keccak comes with 24 or 12 rounds, not {export.rounds}")
        match export.role:
            case Role.PERMUTE:
                return functions.permutation(target, goal, export.rounds)
            case Role.XOR_BYTES | Role.EXTRACT_BYTES:
                return transfer.byte_function(target, goal, absorb=export.role is Role.XOR_BYTES)
            case Role.CLEAR_STACK:
                depth = max((function.stack_bytes for function in built.values()), default=0)
                return stack_wiper(target, goal, depth + _C_FRAMES)
        if direct := functions.plain_permutation(target, goal, export.rounds):
            return direct
        fitting = (e for e in exports if (e.role, e.rounds) == (Role.PERMUTE, export.rounds))
        callee = next(fitting, Export(export.symbol + "_interleaved", Role.PERMUTE, export.rounds))
        built[callee] = build(callee)
        return transfer.converting_permutation(target, goal, callee.symbol, built[callee])

    for export in sorted(exports, key=lambda export: export.role is Role.CLEAR_STACK):
        built[export] = build(export)
    entries = {export.symbol: _entry(export, function) for export, function in built.items()}
    routines = [
        Routine(e.symbol, function, (prototype(e.symbol, e.role), "", *contract(entries[e.symbol])))
        for e, function in built.items()
    ]
    text = assembly_file(routines, target, origin)
    return Sources({file_name: text}, entries)


def _compiler_remarks(target: Target, prefix: str) -> list[str]:
    """In C, only the compiler can leave a register alone."""
    arm = target.core.isa is ARMV7M
    if arm and target.reserved not in ((), (9,)):
        raise InputError("the hashes are in C, where clang can reserve only r9: reserve that alone")
    flags = " ".join(f"-ffixed-{'r' if arm else 'x'}{register}" for register in target.reserved)
    return [f"Compile {prefix}_hash.c with {flags}."] if flags else []


def _entry(export: Export, function: Function) -> KeccakEntry:
    permutes = export.role in (Role.PERMUTE, Role.PERMUTE_LANES)
    return KeccakEntry(
        role=export.role,
        rounds=export.rounds * permutes,
        clears=function.stack_bytes * (export.role is Role.CLEAR_STACK),
        stack_bytes=function.stack_bytes,
    )
