"""Takes each job through search, emission and verification, on several processes if asked."""

import multiprocessing
import queue
import signal
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from ntt_gen.emit.assembly import Routine, assembly_file
from ntt_gen.emit.contracts import contract_remarks, prototype, ring_remarks
from ntt_gen.emit.options import blank_manifest, target_remarks
from ntt_gen.emit.render import Origin
from ntt_gen.machine.core import Target
from ntt_gen.search.best import build
from ntt_gen.spec.contract import Contract, Operation
from ntt_gen.spec.jobs import Job
from ntt_gen.spec.manifest import ArithmeticEntry
from ntt_gen.spec.strategy import Strategy
from ntt_gen.verify.run import verify

Progress = Callable[[int, int], None]  # functions done, and in all

# Starting the slowest first keeps the workers equally busy.
_SLOWEST = (Operation.POLYMUL, Operation.INTT, Operation.NTT)


@dataclass(frozen=True)
class Built:
    """One verified function, in a file of its own."""

    symbol: str
    source: str
    entry: ArithmeticEntry


@dataclass(frozen=True)
class Pipeline:
    prefix: str
    target: Target
    strategy: Strategy
    origin: Origin

    def run(
        self, jobs: Sequence[Job], workers: int = 1, progress: Progress | None = None
    ) -> dict[str, Built]:
        """By job name, in the jobs' order. The result does not depend on `workers`."""
        report = progress or (lambda done, total: None)
        done: dict[str, Built] = {}
        report(0, len(jobs))
        runner = self._in_parallel if min(workers, len(jobs)) > 1 else self._in_turn
        for name, built in runner(sorted(jobs, key=_urgency), done, workers):
            done[name] = built
            report(len(done), len(jobs))
        return {job.name: done[job.name] for job in jobs}

    def _in_turn(
        self, waiting: list[Job], done: dict[str, Built], workers: int
    ) -> Iterator[tuple[str, Built]]:
        while waiting:
            yield self._build(*_take_ready(waiting, done, 1)[0])

    def _in_parallel(
        self, waiting: list[Job], done: dict[str, Built], workers: int
    ) -> Iterator[tuple[str, Built]]:
        results: queue.SimpleQueue[tuple[str, Built] | BaseException] = queue.SimpleQueue()
        idle = workers
        with (
            tempfile.TemporaryDirectory(prefix="ntt-gen-", ignore_cleanup_errors=True) as scratch,
            multiprocessing.Pool(workers, _start_worker, (scratch,)) as pool,
        ):
            while waiting or idle < workers:
                for task in _take_ready(waiting, done, idle):
                    pool.apply_async(self._build, task, callback=results.put, error_callback=results.put)
                    idle -= 1
                result = results.get()
                if isinstance(result, BaseException):
                    raise result
                idle += 1
                yield result

    def _build(self, job: Job, request: Contract) -> tuple[str, Built]:
        symbol = job.symbol or f"{self.prefix}_{job.name}"
        contract, function = build(request, self.target, job.strategy or self.strategy)
        banner = (
            prototype(symbol, contract),
            "",
            *contract_remarks(contract),
            "",
            *ring_remarks(contract.ring, contract.domains),
            *target_remarks(self.target),
        )
        source = assembly_file([Routine(symbol, function, banner)], self.target, self.origin)
        manifest = replace(
            blank_manifest(self.target, self.origin),
            ring=contract.ring,
            functions={symbol: ArithmeticEntry.of(contract)},
        )
        entry = verify({f"{symbol}.S": source}, manifest).functions[symbol]
        assert isinstance(entry, ArithmeticEntry)
        return job.name, Built(symbol, source, entry)


def _urgency(job: Job) -> int:
    operation = job.contract.operation
    return _SLOWEST.index(operation) if operation in _SLOWEST else len(_SLOWEST)


def _take_ready(waiting: list[Job], done: dict[str, Built], most: int) -> list[tuple[Job, Contract]]:
    """Remove jobs whose producers are done, and give each with its final contract."""
    outputs = {name: built.entry.output for name, built in done.items()}
    ready = [job for job in waiting if all(producer in done for _, producer in job.feeds)][:most]
    for job in ready:
        waiting.remove(job)
    return [(job, job.fed(outputs)) for job in ready]


def _start_worker(scratch: str) -> None:
    # The parent answers Ctrl-C, ends the workers and removes their files. A worker must die at once:
    # an exception raised by a signal handler can be swallowed, or leave a lock held.
    tempfile.tempdir = scratch
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
