"""Runs compilers and linkers on files that may be anything: within limits, and never left running."""

import os
import re
import shutil
import signal
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ntt_gen.errors import CheckError, MachineError

_POSIX = os.name == "posix"  # Windows has no such limits or process groups: there the clock alone ends a tool
_AT_ONCE = 2
_MEMORY_KIB = 1 << 20
_FILE_BLOCKS = 1 << 17  # 64 MiB
_PATIENCE = 12  # seconds on the clock for each second of CPU, so that a tool which waits is ended too
_MESSAGE_LINES, _MESSAGE_BYTES = 12, 1 << 16

_PAST_A_LIMIT = re.compile(
    r"limit exceeded|out of memory|memory exhausted|bad_alloc|File too large", re.IGNORECASE
)
_FULL_DISK = re.compile(r"No space left on device|Disk quota exceeded", re.IGNORECASE)


class Call(NamedTuple):
    command: Sequence[str]
    purpose: str  # follows "cannot"
    seconds: int  # of CPU


def run_all(calls: Sequence[Call], folder: Path) -> None:
    """Raises CheckError, with the tool's own message, for the first call that fails."""
    for first in range(0, len(calls), _AT_ONCE):
        batch = calls[first : first + _AT_ONCE]
        logs = [folder / f"ntt-gen-{number}.log" for number in range(len(batch))]
        with ExitStack() as running:
            tools = [
                running.enter_context(_started(call, log)) for call, log in zip(batch, logs, strict=True)
            ]
            for tool, call, log in zip(tools, batch, logs, strict=True):
                _finish(tool, call, log)


def _limited(call: Call) -> list[str]:
    """The command, under limits that the children of a compiler's driver inherit too."""
    limits = {"-t": call.seconds, "-v": _MEMORY_KIB, "-f": _FILE_BLOCKS, "-c": 0}
    # Where the shell cannot raise a limit so far, the user's own lower one holds.
    script = "".join(f"ulimit -S {option} {value} 2>/dev/null; " for option, value in limits.items())
    return ["/bin/sh", "-c", script + 'exec "$@"', "/bin/sh", *call.command]


@contextmanager
def _started(call: Call, log: Path) -> Iterator[subprocess.Popen[bytes]]:
    with log.open("wb") as messages:
        tool = subprocess.Popen(
            _limited(call) if _POSIX else call.command,
            cwd=log.parent,
            env=os.environ | {"TMPDIR": str(log.parent), "LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # closes when the tool ends, which spares the wait any polling
            stderr=messages,
            start_new_session=True,
        )
    with tool:
        try:
            yield tool
        finally:
            tool.kill()
            if _POSIX:
                with suppress(ProcessLookupError):
                    os.killpg(tool.pid, signal.SIGKILL)


def _finish(tool: subprocess.Popen[bytes], call: Call, log: Path) -> None:
    limits = f"cannot {call.purpose} within {call.seconds} seconds and {_MEMORY_KIB >> 20} GiB of memory"
    try:
        tool.communicate(timeout=_PATIENCE * call.seconds)
    except subprocess.TimeoutExpired:
        raise CheckError(limits) from None
    if tool.returncode == 0:
        return
    with log.open(errors="replace") as messages:
        text = messages.read(_MESSAGE_BYTES)
    # On a full disk the tool cannot even write its message.
    if _FULL_DISK.search(text) or not shutil.disk_usage(log).free:
        raise MachineError(f"cannot {call.purpose}: {log.parent.parent} is full. Make room, or set TMPDIR.")
    killed_by = signal.Signals(-tool.returncode).name if tool.returncode < 0 else None
    if killed_by == "SIGKILL":
        raise MachineError(f"cannot {call.purpose}: the tool was killed, perhaps for lack of memory")
    if killed_by in ("SIGXCPU", "SIGXFSZ") or _PAST_A_LIMIT.search(text):
        raise CheckError(limits)
    raise CheckError("\n".join([f"cannot {call.purpose}:", *text.splitlines()[:_MESSAGE_LINES]]))
