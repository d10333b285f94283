"""A firmware project that tests and times a folder of generated code on a board."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

from ntt_gen.boards.board import Board, board_named
from ntt_gen.emit.journal import require_whole
from ntt_gen.products.order import Files, Order, Progress

_SLOW_TABLES = (
    "The tables do not fit in RAM, and reading them from flash is slow on the real board. "
    "To time these functions, generate a folder with fewer --functions."
)


class HarnessRequest(msgspec.Struct, frozen=True, kw_only=True):
    code: str | Path  # the folder to test
    board: str


@dataclass(frozen=True, kw_only=True)
class HarnessOrder(Order[Files]):
    product = "harness"
    code: Path
    board: Board

    def generate(self, workers: int, progress: Progress) -> Files:
        from ntt_gen.boards.firmware import firmware
        from ntt_gen.verify.folder import read_folder

        require_whole(self.code)
        built = firmware(*read_folder(self.code), self.board)
        cautions = (_SLOW_TABLES,) if built.tables_in_slow_flash else ()
        return Files(product=self.product, files=built.files, folder=self.folder, cautions=cautions)


def prepare(request: HarnessRequest) -> HarnessOrder:
    code, board = Path(request.code), board_named(request.board)
    return HarnessOrder(folder=Path("out", f"{code.resolve().name}-{board.name}"), code=code, board=board)
