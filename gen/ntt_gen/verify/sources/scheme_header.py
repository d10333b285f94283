"""Holds a scheme's header against the calls that its reference makes, since its manifest gives no sizes.

The types are the compiler's to check: the scheme's C includes the header.
"""

import re
from collections.abc import Iterable, Mapping

from ntt_gen.errors import CheckError
from ntt_gen.spec.manifest import Manifest, SchemeEntry
from ntt_gen.verify.emulator import Buffer
from ntt_gen.verify.schemes.library import public_functions
from ntt_gen.verify.schemes.operations import cases
from ntt_gen.verify.sources.header import Declared
from ntt_gen.verify.sources.lines import lines_of

_BYTES = re.compile(r" ?(?:const )?uint8_t ?\*? ?(\w+)(?:\[(\d+)\])? ?")
_SIZE = re.compile(
    r"# ?define \w+?_(PUBLIC_KEY|SECRET_KEY|CIPHERTEXT|SHARED_SECRET|SIGNATURE|SEED)_BYTES (.*)"
)
_SIZED_ARRAYS = {
    "PUBLIC_KEY": "pk",
    "SECRET_KEY": "sk",
    "CIPHERTEXT": "ct",
    "SHARED_SECRET": "ss",
    "SIGNATURE": "sig",
    "SEED": "seed",
}


def check_scheme_header(sources: Mapping[str, str], manifest: Manifest, declared: Iterable[Declared]) -> None:
    scheme = next(entry.scheme for entry in manifest.functions.values() if isinstance(entry, SchemeEntry))
    operations = public_functions(manifest.functions)
    public = [declaration for declaration in declared if declaration.prototype.name in operations]
    for symbol in operations.keys() - {prototype.name for prototype, _ in public}:
        raise CheckError(f"{symbol} is not declared in any header")
    sizes: dict[str, int] = {}
    for prototype, line in public:
        arguments = cases(scheme, operations[prototype.name])[0].arguments
        for parameter, argument in zip(prototype.parameters, arguments, strict=False):
            if (found := _BYTES.fullmatch(parameter)) and isinstance(argument, Buffer):
                name, size = argument.name, len(argument.data)
                if found[1] != name or found[2] not in (None, str(size)):
                    raise line.refusal(
                        f"has `{parameter.strip()}` where {scheme} takes {name}, of {size} bytes"
                    )
                sizes[name] = size
    for file in {line.file for _, line in public}:
        for line in lines_of(file, sources[file]):
            found = _SIZE.fullmatch(line.text)
            true_size = sizes.get(_SIZED_ARRAYS[found[1]]) if found else None
            if found and true_size and found[2] != str(true_size):
                raise line.refusal(f"is false: {scheme} has {true_size}")
