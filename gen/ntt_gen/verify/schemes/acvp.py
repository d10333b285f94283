"""NIST's ACVP test vectors for ML-KEM, read as calls of a library."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from ntt_gen.errors import CheckError, InputError
from ntt_gen.spec.manifest import Manifest, SchemeEntry
from ntt_gen.spec.names import choose
from ntt_gen.spec.scheme import Status
from ntt_gen.verify.emulator import Emulator, blaming
from ntt_gen.verify.image import load
from ntt_gen.verify.run import target_of
from ntt_gen.verify.schemes.case import Case
from ntt_gen.verify.schemes.mlkem import interface
from ntt_gen.verify.schemes.mlkem.reference import PARAMETER_SETS
from ntt_gen.verify.toolchain import Toolchain, read_source

PROMPT, RESULTS = "prompt.json", "expectedResults.json"


class Vector(NamedTuple):
    function: str  # in ACVP's words
    calls: Sequence[Case]


class _Group(msgspec.Struct, rename="camel"):
    tests: list[dict[str, Any]]
    parameter_set: str = ""
    function: str = "keyGen"
    dk: str | None = None  # some releases give one key for a whole group


class _File(msgspec.Struct, rename="camel"):
    algorithm: str
    test_groups: list[_Group]


def read_vectors(folder: Path) -> dict[str, list[Vector]]:
    """By scheme, from the folder and those directly inside it. Files for other algorithms are left out."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder: give the one that holds NIST's ML-KEM vectors")
    found = defaultdict(list)
    for path in sorted([*folder.glob(PROMPT), *folder.glob(f"*/{PROMPT}")]):
        try:
            prompt, results = (
                msgspec.json.decode(read_source(file), type=_File) for file in (path, path.with_name(RESULTS))
            )
            answers = {test["tcId"]: test for group in results.test_groups for test in group.tests}
            for group in prompt.test_groups if prompt.algorithm == "ML-KEM" else ():
                scheme = choose(f"parameter set in {path}", group.parameter_set, PARAMETER_SETS)
                for test in group.tests:
                    if test["tcId"] not in answers:
                        raise InputError(f"{path.with_name(RESULTS)} has no result for case {test['tcId']}")
                    fields = {"dk": group.dk, **test, **answers[test["tcId"]]}
                    found[scheme].append(Vector(group.function, _calls(scheme, group.function, fields)))
        except (msgspec.MsgspecError, ValueError, TypeError, RecursionError) as error:
            raise InputError(f"{path.parent} does not hold ACVP's files: {error}") from error
        except KeyError as error:
            raise InputError(f"a case in {path.parent} lacks the field {error}") from error
    if not found:
        raise InputError(f"{folder} has no {PROMPT} with ML-KEM cases, nor has any folder directly inside it")
    return found


def _calls(scheme: str, function: str, test: Mapping[str, Any]) -> list[Case]:
    level, title = PARAMETER_SETS[scheme], f"{function} case {test['tcId']}"
    sizes = {"ek": level.vector_bytes + 32, "dk": 2 * level.vector_bytes + 96, "c": level.ciphertext_bytes}

    def field(name: str) -> bytes:
        data, size = bytes.fromhex(test[name]), sizes.get(name, 32)
        if len(data) != size:
            raise ValueError(f"{name} of {title} has {len(data)} bytes, not {size}")
        return data

    kem = interface(level)
    match function:
        case "keyGen":
            cases = [kem.keypair(title, field("d") + field("z"), field("ek"), field("dk"))]
        case "encapsulation":
            cases = [kem.encaps(title, field("ek"), field("m"), field("c"), field("k"))]
        case "decapsulation":
            cases = kem.decaps(title, field("dk"), field("c"), field("k"))
        case "encapsulationKeyCheck" | "decapsulationKeyCheck":
            name, what = ("ek", "public_key") if function.startswith("en") else ("dk", "secret_key")
            key = bytes.fromhex(test[name])
            refusal = Status.ERROR_KEY if len(key) == sizes[name] else Status.ERROR_LENGTH
            cases = [kem.check(title, what, key, Status.OK if test["testPassed"] else refusal)]
        case _:
            raise ValueError(f"the function {function!r} is not one of ML-KEM's")
    return [case.misaligned(1) for case in cases]


def run_vectors(
    sources: Mapping[str, str], manifest: Manifest, vectors: Sequence[Vector], toolchain: Toolchain
) -> Counter[str]:
    """How many cases of each function passed. Raises CheckError at the first that does not."""
    target = target_of(manifest)
    emulator = Emulator(load(toolchain.link(sources, target)), target)
    symbols = {e.operation: symbol for symbol, e in manifest.functions.items() if isinstance(e, SchemeEntry)}
    for vector in vectors:
        for case in vector.calls:
            if case.operation not in symbols:
                raise CheckError(f"the library has no {case.operation}")
            with blaming(symbols[case.operation]):
                case.judge(emulator.run(symbols[case.operation], case.arguments))
    return Counter(vector.function for vector in vectors)
