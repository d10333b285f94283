"""`ntt-gen rtl`."""

from typing import Any

import click

from ntt_gen.cli.shared import (
    Destination,
    decimal_or_hex,
    licence_option,
    print_json,
    print_table,
    with_destination,
)


@click.command("rtl")
@click.option("--params", metavar="NAME|FILE", help="A preset or a TOML file. Flags override it.")
@click.option("--modulus", type=decimal_or_hex, metavar="Q", help="The modulus: a prime below 2^16.")
@click.option("--degree", type=int, metavar="N", help="A power of two from 64 to 4096.  [default: 256]")
@click.option("--shape", metavar="S", help="negacyclic (X^N + 1, the default) or cyclic (X^N - 1).")
@click.option(
    "--layers", type=int, metavar="L", help="Layers of the transform.  [default: all that Q allows]"
)
@click.option("--root", type=decimal_or_hex, metavar="R", help="The root of unity.  [default: the smallest]")
@click.option(
    "--lanes", type=click.Choice([2, 4]), default=2, show_default=True, help="Coefficients a cycle."
)
@click.option(
    "--multiplier",
    metavar="lean|paper",
    default="lean",
    show_default=True,
    help="Radix-4 rows with table reduction, or Karatsuba with Barrett reduction.",
)
@click.option("--simulate", is_flag=True, help="Run the test bench in Icarus Verilog before writing.")
@click.option("--synthesize", "--synthesise", is_flag=True, help="Count LUTs and flip-flops with Yosys.")
@licence_option
@with_destination
def command(destination: Destination, **fields: Any) -> None:
    """Generate a pipelined NTT core in Verilog, with a test bench."""
    from ntt_gen import api

    order = api.prepare(api.RtlRequest(**fields))

    def print_report(core: api.Hardware) -> None:
        if destination.as_json:
            print_json(
                {
                    "ring": order.layout.domain.ring,
                    "lanes": order.layout.lanes,
                    "multiplier": order.multiplier,
                    "operations": {name: time._asdict() for name, time in core.operations.items()},
                    "simulated": order.simulate,
                    "area": core.area,
                }
            )
            return
        rows = [(name, *time) for name, time in core.operations.items()]
        print_table(("operation", "cycles", "first result"), rows)
        click.echo(
            "The test bench passed." if order.simulate else "Not simulated: --simulate runs the test bench."
        )
        click.echo(core.area or "Not synthesised: --synthesize counts LUTs and flip-flops.")

    destination.deliver(order, print_report)
