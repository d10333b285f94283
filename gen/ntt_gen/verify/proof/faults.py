"""Finds the first reason that a symbolic call does not meet its contract, and puts it into words."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, cycle
from operator import mul
from typing import NamedTuple

from ntt_gen.spec.contract import Contract, Operation
from ntt_gen.spec.interval import Interval
from ntt_gen.verify.proof.circuit import Circuit, ancestors
from ntt_gen.verify.proof.congruence import mismatch
from ntt_gen.verify.proof.execution import Execution, Site
from ntt_gen.verify.proof.forms import Atom, AtomKind
from ntt_gen.verify.proof.lifting import Lift, true_bounds
from ntt_gen.verify.proof.memory import Cell
from ntt_gen.verify.proof.witness import Assignment, steered


class Fault(NamedTuple):
    message: str
    tries: Iterator[Assignment]  # inputs that may show it


def congruence_fault(execution: Execution, results: list[Atom], primes: Sequence[int]) -> Fault | None:
    for part, prime in enumerate(primes):
        for indices in _polynomials(execution.contract, len(results), part, len(primes)):
            outputs = {index: results[index] for index in indices}
            if fault := _incongruence(execution, part, Circuit([*outputs.values()], prime), outputs):
                return fault
    return None


def _polynomials(contract: Contract, results: int, part: int, parts: int) -> list[range]:
    """The results that the prime numbered `part` bears on, a polynomial at a time."""
    if contract.operation is Operation.POLYMUL:  # one for each row of a matrix
        degree = contract.ring.degree
        return [range(first, first + degree) for first in range(0, results, degree)]
    if contract.operation in (Operation.INTT, Operation.REDUCE):
        return [range(results)]
    length = results // parts  # a transformed result has one for each prime
    return [range(part * length, (part + 1) * length)]


def _incongruence(
    execution: Execution, part: int, circuit: Circuit, outputs: dict[int, Atom]
) -> Fault | None:
    prime = circuit.prime
    spoilt = [(circuit.culprit(atom), index) for index, atom in outputs.items() if atom in circuit.strays]
    if spoilt:
        culprit, index = min(spoilt, key=lambda pair: pair[0].serial)
        culprit = _first_cause(culprit, prime)
        return Fault(_stray(execution, culprit, index, prime), steered(execution, culprit.form, prime))
    if found := mismatch(execution.contract, part, circuit, execution.inputs, outputs):
        where = _place(execution, outputs[found.output].site)
        return Fault(
            f"{_result(execution, found.output)}, from {where}, {found.reason}", iter([found.witness])
        )
    return None


def ambiguity_fault(execution: Execution, found: Lift) -> Fault | None:
    whole = math.prod(found.primes)
    for index, (atom, bound) in enumerate(zip(found.integers, cycle(true_bounds(execution.contract)))):
        if max(-atom.low, atom.high) + bound >= whole:
            message = (
                f"{_result(execution, index)}, from {_place(execution, atom.site)}, is known only mod "
                f"{whole}: the code's value is in [{atom.low}, {atom.high}] and the true one within ±{bound}"
            )
            return Fault(message, iter([]))
    return None


def range_fault(execution: Execution, results: list[Atom]) -> Fault | None:
    promised = execution.contract.output
    excesses = [max(promised.low - atom.low, atom.high - promised.high) for atom in results]
    index = excesses.index(max(excesses))
    worst = results[index]
    reach, known = Interval(worst.low, worst.high), execution.space.primes
    if promised.covers(reach):
        return None
    message = (
        f"{_result(execution, index)}, from {_place(execution, worst.site)}, may be anywhere in {reach}, "
        f"beyond its output range {promised}"
    )
    return Fault(message, steered(execution, worst.form, known[0]) if known else iter([]))


def _first_cause(culprit: Atom, prime: int) -> Atom:
    """A value may overflow only because it was already spoilt."""
    while culprit.kind is AtomKind.REMAINDER:
        whole = Atom(AtomKind.NAMED, *culprit.form.bounds(), culprit.site, culprit.form)
        circuit = Circuit([whole], prime)
        if whole not in circuit.strays:
            break
        culprit = circuit.culprit(whole)
    return culprit


def _stray(execution: Execution, culprit: Atom, index: int, prime: int) -> str:
    where, spoilt = _place(execution, culprit.site), _result(execution, index)
    if culprit.kind is AtomKind.UNKNOWN:
        return f"{spoilt} depends on a value that was never set or has no arithmetic meaning, from {where}"
    if culprit.kind is AtomKind.NAMED:
        return f"{spoilt} depends, mod {prime}, on a value that {where} reduces mod {culprit.modulus}"
    reach, room = Interval(*culprit.form.bounds()), Interval(culprit.low, culprit.high)
    return (
        f"at {where}, {_stage(execution, culprit)}the low {culprit.width} bits stand for a value in {reach}, "
        f"beyond {room}. So a value overflows or a reduction is inexact, and {spoilt} depends on it"
    )


def _result(execution: Execution, index: int) -> str:
    return f"{execution.contract.arrays[0].name}[{index}]"


def _place(execution: Execution, site: Site) -> str:
    if not isinstance(site, Cell):
        return execution.replay.program.describe(site) if site else "the caller"
    if site.pc is None:
        return "the caller"
    return f"{execution.replay.program.describe(site.pc)} (a store to {execution.coefficient(site.address)})"


def _stage(execution: Execution, atom: Atom) -> str:
    """How far the value has come, judged by how many inputs it draws on."""
    contract = execution.contract
    if contract.operation not in (Operation.NTT, Operation.INTT, Operation.POLYMUL) or not contract.domains:
        return ""
    older = ancestors([atom])
    if any(a.kind is AtomKind.PRODUCT for a in older):
        return "in the base products or the inverse transform, "
    drawn = sum(a.kind is AtomKind.INPUT for a in older)
    radices = contract.domains[0].radices[:: -1 if contract.operation is Operation.INTT else 1]
    layers = sum(size < drawn for size in accumulate(radices[:-1], mul, initial=1))
    return f"after layer {layers} of {len(radices)}, " if layers else f"in layer 1 of {len(radices)}, "
