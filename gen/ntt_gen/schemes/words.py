"""What the headers of all schemes say: the statuses, the source of randomness, and each kernel's contract."""

import re
from collections.abc import Iterator

from ntt_gen.emit import contracts
from ntt_gen.emit.header import Declaration
from ntt_gen.schemes.kit import Kernel
from ntt_gen.spec.codec import Codec, Decode, Encode, MultiplyAdd, Rule, Sample
from ntt_gen.spec.contract import Contract
from ntt_gen.spec.scheme import Status

COMMON = (
    "This library has not been audited or certified.",
    "It uses no heap and no static data, so it is reentrant. Byte arrays may have any alignment, and must "
    "not overlap. A function that handles secrets wipes the stack that it used, and the registers and "
    "flags, before it returns.",
    "On an error, the outputs are set to zero.",
)
_STATUSES = {
    Status.OK: "success",
    Status.ERROR_RANDOM: "the source of randomness failed",
    Status.ERROR_KEY: "a key is malformed",
    Status.ERROR_LENGTH: "a length is wrong",
    Status.ERROR_INVALID: "a signature or ciphertext is refused",
}


def common_declarations(prefix: str) -> list[Declaration]:
    statuses = (
        f"#define {prefix.upper()}_{s.name} ({s.value}) /* {text} */" for s, text in _STATUSES.items()
    )
    return [
        Declaration("\n".join(statuses), ("What the functions return.",)),
        Declaration(
            f"typedef int (*{prefix}_random)(void *context, uint8_t *out, size_t len);",
            (
                "Your source of randomness, such as an approved random bit generator. It fills out and "
                "returns 0, or returns anything else if it cannot. The context is passed through to it.",
            ),
        ),
    ]


def sizes(prefix: str, **lengths: int) -> Declaration:
    lines = (f"#define {prefix.upper()}_{name.upper()}_BYTES {length}" for name, length in lengths.items())
    return Declaration("\n".join(lines))


def prototype(symbol: str, contract: Contract | Codec) -> str:
    if isinstance(contract, Contract):
        return contracts.prototype(symbol, contract)
    if isinstance(contract, Sample):
        element = f"int{contract.bits}_t"
        return (
            f"{element} *{symbol}({element} *next, const void *lanes, const void *lanes_end, {element} *end)"
        )
    parameters = (
        f"{'' if p.written else 'const '}{'u' * (p.bits == 8)}int{p.bits}_t {p.name}[{p.length}]"
        for p in contract.parameters
    )
    return f"void {symbol}({', '.join(parameters)})"


def without_lengths(declared: str) -> str:
    """GCC takes an array in a union for a shorter member at the same address, and warns of overflow."""
    return re.sub(r"(\w+)\[\d+\]", r"*\1", declared)


def remarks(kernel: Kernel) -> Iterator[str]:
    contract = kernel.contract
    if isinstance(contract, Contract):
        yield from contracts.contract_remarks(contract)
    else:
        yield from _meaning(contract)
        if kernel.accepts:
            yield "Input:   " + "; ".join(f"{a} must be in {r}" for a, r in kernel.accepts.items()) + "."
        if not isinstance(contract, Encode):
            yield f"Output:  in {contract.output}."
        yield "Align:   coefficients must be 4-byte aligned" + ", and bytes too" * (contract.align > 1) + "."
    if kernel.fed:
        yield "Fed by:  " + "; ".join(f"{a} from {', '.join(s)}" for a, s in kernel.fed.items()) + "."


def _sum(offset: int, *terms: tuple[int, str]) -> str:
    parts = [str(offset)] * bool(offset) + [name if w == 1 else f"{w} * {name}" for w, name in terms]
    return " + ".join(parts)


def _meaning(contract: Codec) -> Iterator[str]:
    q, width = contract.modulus, contract.width
    match contract:
        case Encode():
            total = _sum(contract.offset, *((t.weight, "ab"[k]) for k, t in enumerate(contract.terms)))
            how = {Rule.RESIDUE: f", reduced to [0, {q}),", Rule.COMPRESSED: f", compressed modulo {q},"}
            yield f"Packs {total}{how.get(contract.rule, '')} into fields of {width} bits."
            if contract.compares:
                yield "It only compares them with the bytes: any difference sets bits of the flag."
        case Decode():
            how = {
                Rule.COMPRESSED: f"decompress(field, {q})",
                Rule.BINOMIAL: "binomial(field)",
                Rule.TERNARY: "(binomial(field) mod 3, centred)",
            }
            value = _sum(contract.offset, (contract.weight, how.get(contract.rule, "field")))
            source = "a Keccak state" if contract.interleaved else "the bytes"
            yield f"r {'+' * bool(contract.onto)}= {value}, for each field of {width} bits in {source}."
            if contract.below is not None:
                yield f"A field of {contract.below} or more sets bits of the flag."
        case Sample():
            yield (
                f"Appends the numbers below {q} that a Keccak state holds in fields of {width} bits, three "
                "lanes at a time, until it reaches lanes_end or end. It returns the new next, which may be "
                f"{contract.slack} past the end."
            )
            yield "Timing:  NOT CONSTANT-TIME. Use it on public data only."
        case MultiplyAdd():
            yield (
                f"r += -2^-32 * a * b modulo {q}, for part of a transformed polynomial. b is packed in "
                f"fields of {width} bits, and each root serves two pairs."
            )
