"""Takes each job of a ring through search, emission and verification, on several processes if asked."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import import_module

from ntt_gen.emit.assembly import Routine, assembly_file
from ntt_gen.emit.contracts import contract_remarks, prototype, ring_remarks
from ntt_gen.machine.core import Target
from ntt_gen.products.code import CodeOrder, Sources
from ntt_gen.products.options import target_remarks
from ntt_gen.products.order import Progress
from ntt_gen.products.workers import workers_for
from ntt_gen.search.best import build
from ntt_gen.spec.contract import Operation
from ntt_gen.spec.jobs import Job
from ntt_gen.spec.manifest import ArithmeticEntry
from ntt_gen.spec.strategy import Strategy

# Starting the slowest first keeps the workers equally busy.
_SLOWEST = (Operation.POLYMUL, Operation.INTT, Operation.NTT)


@dataclass(frozen=True)
class Built:
    """One verified function, in a file of its own."""

    name: str  # the job's
    symbol: str
    source: str
    entry: ArithmeticEntry


@dataclass(frozen=True)
class JobRunner:
    order: CodeOrder
    target: Target
    strategy: Strategy

    def run(self, jobs: Sequence[Job], workers: int, progress: Progress) -> dict[str, Built]:
        """By job name. The result does not depend on `workers`."""
        import_module("ntt_gen.verify.run")  # once, and not in each forked worker
        waiting = sorted(jobs, key=_urgency)
        done: dict[str, Built] = {}
        progress(0, len(jobs))
        with workers_for(self._build, min(workers, len(jobs))) as pool:
            while len(done) < len(jobs):
                for job in _take_ready(waiting, done, pool.idle):
                    pool.start(job)
                built = pool.next_result()
                done[built.name] = built
                progress(len(done), len(jobs))
        return done

    def _build(self, job: Job) -> Built:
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
        entry = self.order.verified(sources).entries[symbol]
        assert isinstance(entry, ArithmeticEntry)
        return Built(job.name, symbol, source, entry)


def _urgency(job: Job) -> int:
    operation = job.contract.operation
    return _SLOWEST.index(operation) if operation in _SLOWEST else len(_SLOWEST)


def _take_ready(waiting: list[Job], done: Mapping[str, Built], most: int) -> list[Job]:
    """Remove jobs whose producers are done, and give each with its final contract."""
    outputs = {name: built.entry.output for name, built in done.items()}
    ready = [job for job in waiting if all(producer in done for _, producer in job.feeds)][:most]
    for job in ready:
        waiting.remove(job)
    return [replace(job, contract=job.fed(outputs)) for job in ready]
