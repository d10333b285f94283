"""What the command needs of its process: signals that end it, memory, and an output that may fail."""

import gc
import mmap
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any, TextIO

from ntt_gen.errors import MachineError

INTERRUPTED = 130

_GRACE_SECONDS = 3
_LEAST_MEMORY = 256 << 20  # to load NumPy and start the emulator
_OBJECTS_PER_COLLECTION = 50_000  # at Python's 700, looking for cycles takes a tenth of a search


def set_up() -> None:
    # Our matrices are small, and on a large machine the threads' buffers would take gigabytes of addresses.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)  # Windows has no SIGHUP
        if number is not None and signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, _interrupt)
    if sys.stdout is not None:
        sys.stdout = _Reporting(sys.stdout)


def require_output() -> None:
    if sys.stdout is None:
        raise MachineError("standard output is closed: to discard the report, send it to /dev/null")


def require_memory() -> None:
    """Short of memory, OpenBLAS and Unicorn end the process with exit 1, which reads as a failed check."""
    try:
        mmap.mmap(-1, _LEAST_MEMORY).close()
    except OSError as error:
        raise MemoryError from error


def finish_output() -> None:
    """Drop what a broken stream still holds, or Python's own flush at exit would fail on it."""
    for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _interrupt(number: int, frame: FrameType | None) -> None:
    """Unwind, which ends the workers and undoes a half-made write."""
    # A finaliser or a callback from C can swallow the exception.
    deadline = threading.Timer(_GRACE_SECONDS, os._exit, [INTERRUPTED])
    deadline.daemon = True
    deadline.start()
    raise KeyboardInterrupt


class _Reporting:
    """Standard output, whose failures are MachineErrors."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._failures():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._failures():
            self._stream.flush()

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise MachineError(f"cannot write to standard output: {error.strerror}") from error
