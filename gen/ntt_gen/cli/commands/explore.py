"""`ntt-gen explore`."""

from typing import TYPE_CHECKING, Any

import click

from ntt_gen.cli.generate import contract_options, ring_options
from ntt_gen.cli.shared import Destination, print_json, print_table, with_destination

if TYPE_CHECKING:
    from ntt_gen.bench.explore import Point


@click.command()
@ring_options
@click.option("--target", metavar="T", help="The core; see `ntt-gen list`.")
@contract_options
@click.option("--effort", type=int, metavar="E", help="Search E times as many plans.  [default: 1]")
@with_destination
def command(destination: Destination, **fields: Any) -> None:
    """Compare merges, strategies and methods for one ring and target."""
    from ntt_gen.api import Exploration, Request
    from ntt_gen.api.benchmarks import PLOT, prepare_exploration

    order = prepare_exploration(Request(**fields))

    def print_report(found: Exploration) -> None:
        if destination.as_json:
            print_json({"points": found.points, "plot": str(destination.folder(order) / PLOT)})
        else:
            _print_points(found.points)

    destination.deliver(order, print_report)


def _print_points(points: "list[Point]") -> None:
    rows = []
    for number, point in enumerate(points, 1):
        figures = point.cycles, point.code_bytes, point.table_bytes, point.stack_bytes
        choice = f"{point.choice} *" if point.papers else point.choice
        rows.append((number, point.function, *figures, point.passes, choice))
    print_table(("", "function", "cycles", "code", "tables", "stack", "passes", "choice"), rows)
    click.echo("Cycles are estimates.")
    if any(point.papers for point in points):
        click.echo("* marks a merge that the papers chose.")
