"""Changes several files of a folder, all or nothing, whenever the process dies and whoever else runs.

A change holds the folder's lock. It puts the new files in a hidden folder, and then a journal that names
them. Each old file is moved in beside them, and the new one takes its place. Deleting the journal commits
the change. While a journal exists the folder is half-changed, and the next writer first moves them back.
"""

import hashlib
import itertools
import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import msgspec

from ntt_gen.emit.stamp import normalised
from ntt_gen.errors import CheckError, InputError

# The files in it have no suffix, so that no build takes them for sources.
STAGING = ".ntt-gen-change"
_JOURNAL = f"{STAGING}/journal"
_LOCK = ".ntt-gen-lock"


class _Step(msgspec.Struct, frozen=True):
    name: str
    digest: str | None  # of the new file; None if the file is only removed


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make the folder if need be, and keep other writers out. The lock ends with its process."""
    from filelock import FileLock  # slow to load, and a refused request never needs it

    with ExitStack() as undo:
        _make_folders(folder, undo)
        with FileLock(folder / _LOCK):
            try:
                yield
            finally:
                # A waiting run sees that the file is gone, and locks a new one. Windows forbids this.
                with suppress(PermissionError):
                    (folder / _LOCK).unlink()
        undo.pop_all()


def require_whole(folder: Path) -> None:
    if is_half_changed(folder):
        raise CheckError(
            f"{folder} is half-changed: a run is writing there, or was killed while it did. "
            "Run the command that generates it again."
        )


def is_half_changed(folder: Path) -> bool:
    return os.path.lexists(folder / _JOURNAL)


def change(folder: Path, files: Mapping[str, bytes | None]) -> None:
    """Within `locked`, and after `recover`: give each file its new bytes, or remove it if those are None."""
    staging = folder / STAGING
    steps = [_Step(name, None if data is None else _digest(data)) for name, data in files.items()]
    with ExitStack() as undo:
        for name in files:
            _make_folders((folder / name).parent, undo)
        undo.callback(recover, folder)
        staging.mkdir()
        for number, data in enumerate(files.values()):
            if data is not None:
                _write_durably(staging / f"new{number}", data)
        _write_durably(staging / "draft", msgspec.json.encode(steps))
        (staging / "draft").replace(folder / _JOURNAL)
        for number, step in enumerate(steps):
            path = folder / step.name
            if path.exists():
                path.replace(staging / f"old{number}")
            if step.digest is not None:
                (staging / f"new{number}").replace(path)
        (folder / _JOURNAL).unlink()
        undo.pop_all()
    shutil.rmtree(staging)


def backup_name(folder: Path, name: str) -> str:
    """A free name for a copy of a file. Its suffix keeps it out of builds."""
    numbered = (f"{name}.{number}.bak" for number in itertools.count(2))
    candidates = itertools.chain([f"{name}.bak"], numbered)
    return next(candidate for candidate in candidates if not os.path.lexists(folder / candidate))


def recover(folder: Path) -> None:
    """Undo an unfinished change. This may itself be cut short, and then be run again."""
    staging = folder / STAGING
    if not os.path.lexists(staging):
        return
    if staging.is_symlink() or not staging.is_dir():
        raise InputError(f"{staging} is in the way, and ntt-gen did not make it. Move it.")
    if is_half_changed(folder):
        for number, step in enumerate(_steps(folder)):
            path, new, old = folder / step.name, staging / f"new{number}", staging / f"old{number}"
            if not new.exists() and path.is_file() and _digest(path.read_bytes()) == step.digest:
                path.replace(new)
            if old.exists():
                # What stands there now is the user's work, done since the change was cut short.
                is_taken = os.path.lexists(path)
                old.replace(folder / backup_name(folder, step.name) if is_taken else path)
        (folder / _JOURNAL).unlink()
    shutil.rmtree(staging)


def _steps(folder: Path) -> list[_Step]:
    damaged = f"{folder / _JOURNAL} is damaged. Move {folder / STAGING} away: it may hold earlier files."
    try:
        steps = msgspec.json.decode((folder / _JOURNAL).read_bytes(), type=list[_Step])
    except (msgspec.MsgspecError, RecursionError) as error:
        raise InputError(damaged) from error
    for step in steps:
        if Path(step.name).is_absolute() or ".." in Path(step.name).parts or not step.name.isprintable():
            raise InputError(damaged)
    return steps


def _make_folders(folder: Path, undo: ExitStack) -> None:
    for level in (*reversed(folder.parents), folder):
        if not level.exists():
            level.mkdir(exist_ok=True)
            undo.callback(_remove_if_empty, level)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _write_durably(path: Path, data: bytes) -> None:
    with path.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _digest(data: bytes) -> str:
    return hashlib.sha256(normalised(data)).hexdigest()
