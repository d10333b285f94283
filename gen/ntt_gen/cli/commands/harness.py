"""`ntt-gen harness`."""

from pathlib import Path

import click

from ntt_gen.cli.shared import PATH, Destination, print_json, with_destination


@click.command("harness")
@click.argument("code", metavar="DIR", type=PATH)
@click.option("--board", metavar="B", required=True, help="The board; see `ntt-gen list`.")
@with_destination
def command(destination: Destination, code: Path, board: str) -> None:
    """Write a firmware project that tests and times DIR on a board."""
    from ntt_gen import api

    order = api.prepare(api.HarnessRequest(code=code, board=board))

    def print_report(project: api.Files) -> None:
        if destination.as_json:
            folder = str(destination.folder(order))
            print_json({"board": order.board.name, "folder": folder, "files": sorted(project.files)})

    destination.deliver(order, print_report)
    step = "`make run` there runs it in QEMU" if order.board.qemu else "`make` there builds firmware.bin"
    click.echo(f"{step}; `ntt-gen boardlog` reads what it prints.", err=destination.as_json)
