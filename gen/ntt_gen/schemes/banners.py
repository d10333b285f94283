"""What stands above each of a scheme's kernels, in its assembly and in the internal header."""

import re
from collections.abc import Iterator

from ntt_gen.emit import contracts
from ntt_gen.schemes.kit import Callee
from ntt_gen.spec.codec import Codec, Decode, Encode, MultiplyAdd, Parameter, Rule, Sample
from ntt_gen.spec.contract import Contract


def banner(symbol: str, kernel: Callee) -> tuple[str, ...]:
    """The prototype, and then the contract."""
    contract = kernel.contract
    if isinstance(contract, Contract):
        lines = [contracts.prototype(symbol, contract), "", *contracts.contract_remarks(contract)]
    else:
        lines = [_prototype(symbol, contract), "", *_meaning(contract), *_conditions(contract)]
    if kernel.fed_by:
        feeds = (f"{array} from {', '.join(sources)}" for array, sources in kernel.fed_by.items())
        lines.append(f"Fed by:  {'; '.join(feeds)}.")
    return tuple(lines)


def without_lengths(prototype: str) -> str:
    """GCC takes an array in a union for a shorter member at the same address, and warns of overflow."""
    return re.sub(r"(\w+)\[\d+\]", r"*\1", prototype)


def _prototype(symbol: str, contract: Codec) -> str:
    if isinstance(contract, Sample):
        element = f"int{contract.bits}_t"
        return (
            f"{element} *{symbol}({element} *next, const void *lanes, const void *lanes_end, {element} *end)"
        )
    return f"void {symbol}({', '.join(map(_declared, contract.parameters))})"


def _declared(array: Parameter) -> str:
    element = "uint8_t" if array.bits == 8 else f"int{array.bits}_t"
    qualifier = "" if array.written else "const "
    return f"{qualifier}{element} {array.name}[{array.length}]"


def _conditions(contract: Codec) -> Iterator[str]:
    if ranges := [
        f"{array.name} must be in {array.accepts}" for array in contract.parameters if array.accepts
    ]:
        yield f"Input:   {'; '.join(ranges)}."
    if not isinstance(contract, Encode):
        yield f"Output:  in {contract.output}."
    bytes_too = ", and bytes too" if contract.align > 1 else ""
    yield f"Align:   coefficients must be 4-byte aligned{bytes_too}."


def _sum(offset: int, *terms: tuple[int, str]) -> str:
    parts = [name if weight == 1 else f"{weight} * {name}" for weight, name in terms]
    return " + ".join([str(offset), *parts] if offset else parts)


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
            yield f"r {'+=' if contract.onto else '='} {value}, for each field of {width} bits in {source}."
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
