"""Takes each job of a ring through search, emission and verification, on several processes if asked.

Building a function is one task, and each of its checks another, so that even one function keeps two
workers busy.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ntt_gen.emit.assembly import Routine, assembly_file
from ntt_gen.emit.contracts import contract_remarks, prototype, ring_remarks
from ntt_gen.machine.core import Target
from ntt_gen.products.code import CodeOrder, Sources
from ntt_gen.products.options import target_remarks
from ntt_gen.products.order import Progress
from ntt_gen.products.workers import workers_for
from ntt_gen.search.best import build
from ntt_gen.spec.contract import Contract, Operation
from ntt_gen.spec.interval import Interval
from ntt_gen.spec.jobs import Job
from ntt_gen.spec.manifest import ArithmeticEntry
from ntt_gen.spec.strategy import Strategy
from ntt_gen.verify.run import Aspect, Check, Finding, Verification

# Starting the slowest first keeps the workers equally busy.
_SLOWEST = (Operation.POLYMUL, Operation.INTT, Operation.NTT)
_WORKERS_PER_JOB = 2  # for its proof, and for its tests


@dataclass(frozen=True)
class Built:
    """One verified function, in a file of its own."""

    symbol: str
    source: str
    entry: ArithmeticEntry


class _Assembled(NamedTuple):
    """A function that has yet to be verified."""

    name: str  # the job's
    symbol: str
    source: str
    contract: Contract  # with the output range that the code keeps to
    verification: Verification


class _Checking(NamedTuple):
    name: str
    contract: Contract
    verification: Verification
    check: Check


class _Checked(NamedTuple):
    name: str
    check: Check
    finding: Finding


@dataclass
class _Agenda:
    """What is still to do, and what has come back."""

    waiting: list[Job | _Checking]
    outputs: dict[str, Interval] = field(default_factory=dict)  # of each job that has been built
    assembled: dict[str, _Assembled] = field(default_factory=dict)  # until it is done
    findings: dict[str, dict[Check, Finding]] = field(default_factory=dict)
    done: dict[str, Built] = field(default_factory=dict)

    def take(self) -> Job | _Checking | None:
        """The most urgent task that can start. A job waits for the output ranges of its producers."""
        for task in sorted(self.waiting, key=_urgency):
            if isinstance(task, _Checking) or all(producer in self.outputs for _, producer in task.feeds):
                self.waiting.remove(task)
                return replace(task, contract=task.fed(self.outputs)) if isinstance(task, Job) else task
        return None

    def record(self, outcome: _Assembled | _Checked) -> None:
        name = outcome.name
        if isinstance(outcome, _Assembled):
            self.assembled[name], self.findings[name] = outcome, {}
            self.outputs[name], verification = outcome.contract.output, outcome.verification
            self.waiting += [
                _Checking(name, outcome.contract, verification, c) for c in verification.checks()
            ]
            return
        function, findings = self.assembled[name], self.findings[name]
        findings[outcome.check] = outcome.finding
        if len(findings) == len(function.verification.checks()):
            entry = function.verification.concluded(findings).functions[function.symbol]
            assert isinstance(entry, ArithmeticEntry)
            self.done[name] = Built(function.symbol, function.source, entry)
            del self.assembled[name]  # and with it any emulators


@dataclass(frozen=True)
class JobRunner:
    order: CodeOrder
    target: Target
    strategy: Strategy

    def run(self, jobs: Sequence[Job], workers: int, progress: Progress) -> dict[str, Built]:
        """By job name. The result does not depend on `workers`."""
        agenda = _Agenda([*jobs])
        progress(0, len(jobs))
        with workers_for(self._perform, min(workers, _WORKERS_PER_JOB * len(jobs))) as pool:
            while (finished := len(agenda.done)) < len(jobs):
                while pool.idle and (task := agenda.take()):
                    pool.start(task)
                agenda.record(pool.next_result())
                if len(agenda.done) > finished:
                    progress(len(agenda.done), len(jobs))
        return agenda.done

    def _perform(self, task: Job | _Checking) -> _Assembled | _Checked:
        if isinstance(task, Job):
            return self._build(task)
        return _Checked(task.name, task.check, task.verification.run(task.check))

    def _build(self, job: Job) -> _Assembled:
        symbol = job.symbol or f"{self.order.prefix}_{job.name}"
        contract, function = build(job.contract, self.target, job.strategy or self.strategy)
        banner = (
            prototype(symbol, contract),
            "",
            *contract_remarks(contract),
            "",
            *ring_remarks(contract.ring, contract.domains),
            *target_remarks(self.target),
        )
        source = assembly_file([Routine(symbol, function, banner)], self.target, self.order.origin)
        sources = Sources({f"{symbol}.S": source}, {symbol: ArithmeticEntry.of(contract)}, contract.ring)
        return _Assembled(job.name, symbol, source, contract, self.order.verification(sources))


def _urgency(task: Job | _Checking) -> tuple[int, bool]:
    """The lowest goes first. A proof is the slowest of a function's checks."""
    operation = task.contract.operation
    is_proof = isinstance(task, _Checking) and task.check.aspect is Aspect.PROOF
    return _SLOWEST.index(operation) if operation in _SLOWEST else len(_SLOWEST), not is_proof
