"""The public header of a scheme: its statuses, its source of randomness, its sizes and its functions."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ntt_gen.emit.header import Declaration
from ntt_gen.spec.scheme import Status

PROMISES = (
    "This library has not been audited or certified.",
    "It uses no heap and no static data, so it is reentrant. Byte arrays may have any alignment, and must "
    "not overlap. A function that handles secrets wipes the stack that it used, and the registers and "
    "flags, before it returns.",
    "On an error, the outputs are set to zero.",
)
RANDOMNESS = "{p}_random random, void *context"  # the last parameters of a function that draws it

_STATUSES = {
    Status.OK: "success",
    Status.ERROR_RANDOM: "the source of randomness failed",
    Status.ERROR_KEY: "a key is malformed",
    Status.ERROR_LENGTH: "a length is wrong",
    Status.ERROR_INVALID: "a signature or ciphertext is refused",
}
_SOURCE_REMARK = (
    "Your source of randomness, such as an approved random bit generator. It fills out and returns 0, or "
    "returns anything else if it cannot. The context is passed through to it."
)


class PublicFunction(NamedTuple):
    """It returns a status. In its texts, {p} is the prefix and {P} the prefix in capitals."""

    name: str  # after the prefix
    parameters: str
    remark: str = ""


def declarations(
    prefix: str, sizes: Mapping[str, int], functions: Sequence[PublicFunction]
) -> Iterator[Declaration]:
    capitals = prefix.upper()
    statuses = (f"#define {capitals}_{s.name} ({s.value}) /* {text} */" for s, text in _STATUSES.items())
    yield Declaration("\n".join(statuses), ("What the functions return.",))
    yield Declaration(
        f"typedef int (*{prefix}_random)(void *context, uint8_t *out, size_t len);", (_SOURCE_REMARK,)
    )
    yield Declaration("\n".join(f"#define {capitals}_{name.upper()}_BYTES {n}" for name, n in sizes.items()))
    for function in functions:
        parameters, remark = (
            text.format(p=prefix, P=capitals) for text in (function.parameters, function.remark)
        )
        yield Declaration(f"int {prefix}_{function.name}({parameters});", (remark,) if remark else ())
