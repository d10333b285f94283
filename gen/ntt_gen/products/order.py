"""What every product has in common: a checked order, and the files that it gives."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Generic, TypeVar

from ntt_gen.emit.folder import Delivery, check_folder, write_folder

Progress = Callable[[int, int], None]  # is told how many steps are done, and how many there are


def no_progress(done: int, total: int) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Files:
    """What an order gives: files in memory, ready to deliver."""

    product: str
    files: Mapping[str, str]  # text by file name
    folder: Path  # the default one
    cautions: tuple[str, ...] = ()  # what the user must know besides

    def write(self, folder: str | Path | None = None, *, force: bool = False) -> Delivery:
        """Write all the files or none. `force` allows the loss of edits, and of another product's files."""
        return write_folder(Path(folder or self.folder), self.product, self.files, force=force)

    def check(self, folder: str | Path | None = None) -> None:
        """Raise CheckError, with a diff, if the folder differs from what `write` would leave."""
        check_folder(Path(folder or self.folder), self.product, self.files)


Made_co = TypeVar("Made_co", bound=Files, covariant=True)


@dataclass(frozen=True, kw_only=True)
class Order(ABC, Generic[Made_co]):
    """A request that has been checked, and is ready to generate."""

    product: ClassVar[str]  # goes into the stamp of each file
    folder: Path  # where the files go unless the user says otherwise

    @abstractmethod
    def generate(self, workers: int, progress: Progress) -> Made_co:
        """Raises InputError if the order cannot be served after all, and CheckError if a check fails."""
