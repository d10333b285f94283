"""Verifies sources against their manifest."""

from collections.abc import Mapping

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
from ntt_gen.verify.emulator import Emulator, blaming
from ntt_gen.verify.figures import measured
from ntt_gen.verify.image import Image, load
from ntt_gen.verify.instructions import objection
from ntt_gen.verify.program import Program
from ntt_gen.verify.proof import prove
from ntt_gen.verify.schemes.randomness import with_source
from ntt_gen.verify.sources.header import is_scheme
from ntt_gen.verify.toolchain import BUNDLED, Toolchain

PORTABLE_C = "c"

_PORTABLE_C_CORE = "cortex-m4"
_PORTABLE_C_LIMIT = 2_000_000_000  # instructions
_PIC_DISPLACEMENT = 0x0123_4000
_VALUE_CLAIMS = ("congruence", "output range")


def verify(sources: Mapping[str, str], manifest: Manifest, toolchain: Toolchain = BUNDLED) -> Manifest:
    """Raise CheckError at the first fault, or return the manifest with the measured figures filled in."""
    return verify_image(linked(sources, manifest, toolchain), manifest)


def linked(sources: Mapping[str, str], manifest: Manifest, toolchain: Toolchain) -> Image:
    if is_scheme(manifest):
        sources = with_source(sources)
    return load(toolchain.link(sources, target_of(manifest)))


def verify_image(image: Image, manifest: Manifest) -> Manifest:
    """As `verify`, for sources that are already linked."""
    target = target_of(manifest)
    for symbol, entry in manifest.functions.items():
        if isinstance(entry, ArithmeticEntry):
            sense.require_sensible(symbol, entry)
    if target.position_independent:
        image = image.moved(_PIC_DISPLACEMENT)
    portable = manifest.target == PORTABLE_C
    emulator = Emulator(image, target, _PORTABLE_C_LIMIT) if portable else Emulator(image, target)
    measured: dict[str, AnyEntry] = {}
    for symbol, entry in manifest.functions.items():
        with blaming(symbol):
            image.function(symbol)
            match entry:
                case ArithmeticEntry() if portable:
                    arithmetic.check_values(emulator, symbol, entry.contract)
                    measured[symbol] = replace(entry, proved=(), tested=_VALUE_CLAIMS)
                case ArithmeticEntry():
                    measured[symbol] = _arithmetic(emulator, symbol, entry)
                case KeccakEntry():
                    check_listing(image, target, symbol, constant_time=True)
                    measured[symbol] = keccak.verified(emulator, symbol, entry)
                case HashEntry():
                    measured[symbol] = keccak.verified_hash(emulator, symbol, entry)
                case CodecEntry():
                    from ntt_gen.verify.schemes import codecs  # only whole schemes pay for loading these

                    check_listing(image, target, symbol, constant_time=True)
                    measured[symbol] = codecs.verified(emulator, symbol, entry)
    if is_scheme(manifest):  # after its kernels, so that a fault in one is blamed on it
        from ntt_gen.verify.schemes.library import Library

        measured |= Library(emulator, manifest.functions).all_verified()
    return replace(manifest, functions=measured)


def target_of(manifest: Manifest) -> Target:
    name = _PORTABLE_C_CORE if manifest.target == PORTABLE_C else manifest.target
    core = cores()[choose(f"target in {FILE_NAME}", name, cores())]
    if manifest.fpu and "fpu" not in core.features:
        raise InputError(f"{FILE_NAME} allows the FPU, and {core.name} has none")
    spare = {core.isa.registers[number]: number for number in core.isa.allocatable}
    reserved = tuple(spare[choose(f"register in {FILE_NAME}", name, spare)] for name in manifest.reserved)
    return Target(core, manifest.fpu, reserved, manifest.position_independent)


def check_listing(image: Image, target: Target, symbol: str, constant_time: bool) -> None:
    """Each instruction of a generated function is in the tables and allowed, even if no test runs it."""
    function = image.function(symbol)
    program = Program(image, target.core.isa)
    for address, decoded in program.between(function.address, function.size).items():
        if reason := objection(decoded.instruction, target, constant_time):
            raise CheckError(f"{program.describe(address)} {reason}")


def _arithmetic(emulator: Emulator, symbol: str, entry: ArithmeticEntry) -> ArithmeticEntry:
    contract = entry.contract
    check_listing(emulator.image, emulator.target, symbol, contract.constant_time)
    proved: list[str] = []
    trace = arithmetic.check(
        emulator,
        symbol,
        contract,
        lambda trace: proved.extend(
            prove(emulator.image, emulator.target, symbol, contract, len(trace.path))
        ),
    )
    claims = (
        *_VALUE_CLAIMS,
        *["constant time"] * contract.constant_time,
        "memory safety",
        "calling convention",
    )
    return measured(entry, trace, claims, proved)
