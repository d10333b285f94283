"""Verifies sources against their manifest."""

import dataclasses
from collections.abc import Collection, Mapping
from functools import cache

from msgspec.structs import replace

from ntt_gen.errors import CheckError, InputError
from ntt_gen.machine.core import Target, cores
from ntt_gen.spec.manifest import (
    FILE_NAME,
    AnyEntry,
    ArithmeticEntry,
    CodecEntry,
    HashEntry,
    KeccakEntry,
    Manifest,
)
from ntt_gen.spec.names import choose
from ntt_gen.verify import arithmetic, keccak, sense
from ntt_gen.verify.emulator import INSTRUCTION_LIMIT, Emulator, blaming
from ntt_gen.verify.figures import measured
from ntt_gen.verify.image import Image, load
from ntt_gen.verify.instructions import objection
from ntt_gen.verify.program import Program
from ntt_gen.verify.proof import VALUE_CLAIMS, Proof, prove_arithmetic, safety_claims
from ntt_gen.verify.schemes.randomness import with_source
from ntt_gen.verify.sources.header import is_scheme
from ntt_gen.verify.toolchain import BUNDLED, Toolchain
from ntt_gen.verify.trace import Trace

PORTABLE_C = "c"

_PORTABLE_C_CORE = "cortex-m4"
_PORTABLE_C_LIMIT = 2_000_000_000  # instructions
_PIC_DISPLACEMENT = 0x0123_4000


def verify(sources: Mapping[str, str], manifest: Manifest, toolchain: Toolchain = BUNDLED) -> Manifest:
    """Raise CheckError at the first fault, or return the manifest with the measured figures filled in."""
    return verify_image(linked(sources, manifest, toolchain), manifest)


def linked(sources: Mapping[str, str], manifest: Manifest, toolchain: Toolchain) -> Image:
    if is_scheme(manifest):
        sources = with_source(sources)
    return load(toolchain.link(sources, target_of(manifest)))


def verify_image(image: Image, manifest: Manifest, unaligned: Collection[str] = ()) -> Manifest:
    """As `verify`, for sources that are already linked. `unaligned` functions may make unaligned accesses."""
    target = target_of(manifest)
    for symbol, entry in manifest.functions.items():
        sense.require_sensible(symbol, entry)
    if target.position_independent:
        image = image.moved(_PIC_DISPLACEMENT)
    portable = manifest.target == PORTABLE_C

    @cache
    def emulator(unaligned_accesses: bool) -> Emulator:
        allowed = dataclasses.replace(target, unaligned_accesses=unaligned_accesses)
        return Emulator(image, allowed, _PORTABLE_C_LIMIT if portable else INSTRUCTION_LIMIT)

    found: dict[str, AnyEntry] = {}
    for symbol, entry in manifest.functions.items():
        # A hash may call any of the assembly.
        is_unaligned = bool(unaligned) if isinstance(entry, HashEntry) else symbol in unaligned
        with blaming(symbol):
            image.function(symbol)
            found[symbol] = _verified(emulator(is_unaligned), symbol, entry, portable)
    if is_scheme(manifest):  # after its kernels, so that a fault in one is blamed on it
        from ntt_gen.verify.schemes.library import Library

        found |= Library(emulator(bool(unaligned)), manifest.functions).all_verified()
    return replace(manifest, functions=found)


def _verified(emulator: Emulator, symbol: str, entry: AnyEntry, portable: bool) -> AnyEntry:
    """A scheme's operation is left as it is, for the check of the whole library."""
    match entry:
        case ArithmeticEntry() if portable:
            arithmetic.check_values(emulator, symbol, entry.contract)
            return replace(entry, proved=(), tested=VALUE_CLAIMS)
        case ArithmeticEntry():
            _check_listing(emulator, symbol, entry.contract.constant_time)
            return _arithmetic(emulator, symbol, entry)
        case KeccakEntry():
            _check_listing(emulator, symbol, constant_time=True)
            return keccak.verified(emulator, symbol, entry)
        case HashEntry():
            return keccak.verified_hash(emulator, symbol, entry)
        case CodecEntry():
            from ntt_gen.verify.schemes import codecs  # only whole schemes pay for loading these

            _check_listing(emulator, symbol, constant_time=True)
            return codecs.verified(emulator, symbol, entry)
    return entry


def target_of(manifest: Manifest) -> Target:
    name = _PORTABLE_C_CORE if manifest.target == PORTABLE_C else manifest.target
    core = cores()[choose(f"target in {FILE_NAME}", name, cores())]
    if manifest.fpu and not core.has_fpu:
        raise InputError(f"{FILE_NAME} allows the FPU, and {core.name} has none")
    spare = {core.isa.registers[number]: number for number in core.isa.allocatable}
    reserved = tuple(spare[choose(f"register in {FILE_NAME}", name, spare)] for name in manifest.reserved)
    return Target(core, manifest.fpu, reserved, manifest.position_independent)


def _check_listing(emulator: Emulator, symbol: str, constant_time: bool) -> None:
    """Each instruction of a generated function is in the tables and allowed, even if no test runs it."""
    function, target = emulator.image.function(symbol), emulator.target
    program = Program(emulator.image, target.core.isa)
    for address, decoded in program.between(function.address, function.size).items():
        if reason := objection(decoded.instruction, target, constant_time):
            raise CheckError(f"{program.describe(address)} {reason}")


def _arithmetic(emulator: Emulator, symbol: str, entry: ArithmeticEntry) -> ArithmeticEntry:
    contract = entry.contract
    proof = Proof()

    def prove(trace: Trace) -> None:
        nonlocal proof
        proof = prove_arithmetic(emulator.image, emulator.target, symbol, contract, len(trace.path))

    trace = arithmetic.check(emulator, symbol, contract, prove)
    return measured(entry, trace, (*VALUE_CLAIMS, *safety_claims(contract.constant_time)), *proof)
