"""`ntt-gen vectors`."""

from pathlib import Path
from typing import Any

import click

from ntt_gen.cli.shared import PATH, json_option, print_json, print_table, toolchain_options
from ntt_gen.spec.scheme import MAIN_TARGETS


@click.command("vectors")
@click.argument("folder", type=PATH)
@click.option(
    "--target",
    "targets",
    multiple=True,
    metavar="T",
    help=f"Repeatable. [default: {', '.join(MAIN_TARGETS)}]",
)
@click.option("--optimize", "forms", multiple=True, metavar="speed|stack", help="Repeatable. [default: both]")
@click.option("--library", type=PATH, metavar="DIR", help="Test this folder of `ntt-gen scheme`.")
@toolchain_options
@json_option
def command(folder: Path, as_json: bool, **options: Any) -> None:
    """Run NIST's ACVP vectors in FOLDER through ML-KEM, in the emulator."""
    from ntt_gen import api

    runs = api.vectors(folder, **options)
    if as_json:
        print_json([{**run._asdict(), "passed": dict(run.passed)} for run in runs])
        return
    functions = list(dict.fromkeys(function for run in runs for function in run.passed))
    rows = [[run.scheme, run.target, run.library, *(run.passed[name] for name in functions)] for run in runs]
    print_table(("scheme", "target", "library", *functions), rows)
    click.echo(f"All {sum(run.passed.total() for run in runs)} cases passed.")
