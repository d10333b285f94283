"""The command that prints a plan for params/plans."""

import json
import textwrap

import click
import msgspec
from msgspec.structs import replace

from ntt_gen.kernels.keccak.plan import Plan, rotates_for_free
from ntt_gen.machine.core import Target, cores
from ntt_gen.search.keccak.plans import search
from ntt_gen.spec.keccak import Layout


def as_toml(plan: Plan) -> str:
    fields = msgspec.to_builtins(plan)
    texts = {
        key: textwrap.fill(fields.pop(key), 100, break_on_hyphens=False)
        for key in ("steps", "way_in", "way_out")
    }
    steps = "".join(f'{key} = """\n{text}\n"""\n' for key, text in texts.items() if text)
    parities = "".join(f'{column} = "{planes}"\n' for column, planes in fields.pop("parities").items())
    # JSON's strings, numbers and lists are TOML's too.
    simple = "".join(f"{key} = {json.dumps(value)}\n" for key, value in fields.items())
    return f"{simple}{steps}\n[parities]\n{parities}"


@click.command()
@click.argument("names", metavar="CORE...", nargs=-1, required=True, type=click.Choice(list(cores())))
@click.option("--layout", type=click.Choice([layout.value for layout in Layout]), default="interleaved")
@click.option("--reserved", type=click.IntRange(0, 4), default=0, help="Plan for so many fewer registers.")
@click.option("--candidates", type=click.IntRange(1, 120), default=16, help="Row orders to start from.")
@click.option("--steps", type=click.IntRange(1), default=3_000_000, help="For each of them, at first.")
@click.option("--seed", type=click.IntRange(0, 2**31), default=0)
def main(names: tuple[str, ...], layout: str, reserved: int, candidates: int, steps: int, seed: int) -> None:
    """Print a plan for params/plans/ that serves the cores, found by the timing of the first."""
    core = cores()[names[0]]
    target = Target(core, reserved=tuple(sorted(core.isa.preserved & set(core.isa.allocatable)))[:reserved])
    if layout == Layout.PLAIN and rotates_for_free(target):
        raise click.UsageError(f"{core.name} rotates interleaved words for free, so it has no plain plan")
    plan = search(
        target,
        Layout(layout),
        candidates,
        steps,
        seed,
        lambda cycles: click.echo(f"cycles: {cycles}", err=True),
    )
    options = (
        f"--layout {layout} --reserved {reserved} --candidates {candidates} --steps {steps} --seed {seed}"
    )
    command = f"python -m ntt_gen.search.keccak {' '.join(names)} {options}"
    click.echo(as_toml(replace(plan, command=command, cores=names)), nl=False)


if __name__ == "__main__":
    main()
