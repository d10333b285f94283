"""Calls one function on other processes. A worker's death ends the run, and the run's death its workers.

The standard library's pools share one queue among the workers, and wait for ever if one dies while it
holds that queue. Here each worker has a pipe of its own, which closes when it dies.
"""

import gc
import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing.connection import Connection, wait
from typing import Generic, TypeVar

from ntt_gen.errors import MachineError

Task = TypeVar("Task")
Result = TypeVar("Result")


class Workers(Generic[Task, Result]):
    """One worker, which is this process itself."""

    def __init__(self, function: Callable[[Task], Result]) -> None:
        self._function = function
        self._tasks: list[Task] = []

    @property
    def idle(self) -> int:
        return 1 - len(self._tasks)

    def start(self, task: Task) -> None:
        """Hand a task to an idle worker."""
        self._tasks.append(task)

    def next_result(self) -> Result:
        """Wait for any task that was started. Raises what the function raised."""
        return self._function(self._tasks.pop())


class _Processes(Workers[Task, Result]):
    def __init__(self, function: Callable[[Task], Result], count: int, cleanup: ExitStack) -> None:
        scratch = cleanup.enter_context(
            tempfile.TemporaryDirectory(prefix="ntt-gen-", ignore_cleanup_errors=True)
        )
        self._processes: dict[Connection, multiprocessing.Process] = {}
        for _ in range(count):
            ours, theirs = multiprocessing.Pipe()
            process = multiprocessing.Process(target=_serve, args=(function, theirs, scratch), daemon=True)
            process.start()
            cleanup.callback(_end, process, ours)
            theirs.close()
            self._processes[ours] = process
        self._idle = list(self._processes)

    @property
    def idle(self) -> int:
        return len(self._idle)

    def start(self, task: Task) -> None:
        pipe = self._idle.pop()
        with self._watching(pipe):
            pipe.send(task)

    def next_result(self) -> Result:
        ready = wait(list(self._processes))
        pipe = next(pipe for pipe in self._processes if pipe in ready)
        with self._watching(pipe):
            outcome: Result | Exception = pipe.recv()
        if isinstance(outcome, Exception):
            raise outcome
        self._idle.append(pipe)
        return outcome

    @contextmanager
    def _watching(self, pipe: Connection) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError) as error:
            process = self._processes[pipe]
            process.join()
            code = process.exitcode or 0
            fate = f"was killed by signal {-code}" if code < 0 else f"ended with status {code}"
            raise MachineError(f"a worker process {fate}, perhaps for lack of memory") from error


@contextmanager
def workers_for(function: Callable[[Task], Result], count: int) -> Iterator[Workers[Task, Result]]:
    with ExitStack() as cleanup:
        yield _Processes(function, count, cleanup) if count > 1 else Workers(function)


def results_of(function: Callable[[Task], Result], tasks: Sequence[Task], count: int) -> dict[Task, Result]:
    """One worker takes tasks from the front, and any others from the back.

    Neighbours have work in common, such as a scheme's reference answers, which each worker does only once.
    """
    waiting, results = deque(tasks), dict[Task, Result]()
    at_front: Task | None = None
    with workers_for(partial(_labelled, function), min(count, len(tasks))) as pool:
        while len(results) < len(tasks):
            while waiting and pool.idle:
                if at_front is None or at_front in results:
                    at_front = waiting.popleft()
                    pool.start(at_front)
                else:
                    pool.start(waiting.pop())
            task, result = pool.next_result()
            results[task] = result
    return results


def _labelled(function: Callable[[Task], Result], task: Task) -> tuple[Task, Result]:
    return task, function(task)


def _end(process: multiprocessing.Process, pipe: Connection) -> None:
    process.kill()
    process.join()
    pipe.close()


def _serve(function: Callable[[Task], Result], pipe: Connection, scratch: str) -> None:
    # The parent answers Ctrl-C, ends the workers and removes their files. Any other signal must end a worker
    # at once: an exception from one of the parent's handlers could be swallowed.
    for number in signal.valid_signals():
        if callable(signal.getsignal(number)):
            signal.signal(number, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    tempfile.tempdir = scratch
    gc.freeze()  # a collection would make this process copy the pages that it shares with its parent
    threading.Thread(target=_follow_parent, args=(scratch,), daemon=True).start()
    try:
        while True:
            pipe.send(_outcome(function, pipe.recv()))
    except (EOFError, OSError):
        _follow_parent(scratch)


def _outcome(function: Callable[[Task], Result], task: Task) -> Result | Exception:
    try:
        return function(task)
    except Exception as error:
        error.add_note(traceback.format_exc())  # a traceback does not survive pickling
        return error


def _follow_parent(scratch: str) -> None:
    """Wait for the parent to die, which it may do with no chance to tidy up."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)
