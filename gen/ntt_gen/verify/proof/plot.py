"""Draws a transform's bounds: a strip for each layer, a step for each coefficient."""

import io
from itertools import count, takewhile

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ntt_gen.spec.contract import Contract
from ntt_gen.spec.interval import Interval
from ntt_gen.verify.proof.layers import Bound, Layers

_RED = "#c23b22"
_PARTS = (
    ("reach", "from the layer", "#a9c9e6"),
    ("reduced", "reduced", _RED),
    ("stored", "stored", "#2f5f8f"),
)


def figure(symbol: str, contract: Contract, layers: Layers) -> Figure:
    q = layers.modulus
    drawn = Figure(figsize=(10, 1 + 1.2 * len(layers.rows)), layout="constrained")
    drawn.suptitle(f"{symbol}: each coefficient's proved range, in multiples of q = {q}", parse_math=False)
    largest = max(bound.reach.magnitude for row in layers.rows for bound in row if bound)
    element = Interval.signed(contract.arrays[0].bits).magnitude
    # What an element holds is shown too, unless it would dwarf the values.
    top = 2 * max(largest, min(element, 8 * largest)) / q
    ticks = _ticks(top)
    strips = drawn.subplots(len(layers.rows), sharex=True)
    for layer, (row, axes) in enumerate(zip(layers.rows, strips, strict=True)):
        _strip(axes, row, q, contract.arrays[0].bits)
        axes.set_yscale("symlog", base=2, linthresh=1, linscale=0.8)
        axes.set_yticks(ticks, map(str, ticks), fontsize=7)
        axes.set(xlim=(-0.5, len(row) - 0.5), ylim=(-top, top), ylabel=f"layer {layer}" if layer else "input")
    _limit(strips[-1], contract.output, q, "promised", ":")
    strips[-1].set_xlabel("coefficient")
    drawn.legend(*strips[-1].get_legend_handles_labels(), loc="outside lower center", ncols=6, fontsize=8)
    return drawn


def _ticks(top: float) -> list[int]:
    """A few powers on each side of 0."""
    base = 64 if top > 4096 else 16 if top > 256 else 4
    powers = [*takewhile(lambda power: power < top, (base**k for k in count()))]
    return [*powers, *(-power for power in powers)]


def _strip(axes: Axes, row: list[Bound | None], q: int, bits: int) -> None:
    for part, label, colour in _PARTS:
        low, high = np.array([getattr(bound, part, None) or (0, 0) for bound in row]).T / q
        axes.stairs(high, np.arange(len(row) + 1) - 0.5, baseline=low, fill=True, color=colour, label=label)
    marked = [(k, bound.reach.high / q) for k, bound in enumerate(row) if bound and bound.reduced]
    axes.plot(*np.reshape(marked, (-1, 2)).T, "v", color=_RED, markersize=3, label="a reduction")
    stored = [bound.stored for bound in row if bound and bound.stored]
    room = Interval.signed(bits)
    if not all(map(room.covers, stored)):
        room = room.moved(-room.low)  # it is read back unsigned
    _limit(axes, room, q, f"what {bits} bits hold", "--")


def _limit(axes: Axes, limit: Interval, q: int, label: str, style: str) -> None:
    for end, name in zip(limit, (label, None), strict=True):
        axes.axhline(end / q, color="black", linestyle=style, linewidth=0.9, label=name)


def svg(drawn: Figure) -> str:
    text = io.StringIO()
    with rc_context({"svg.hashsalt": "ntt-gen"}):
        drawn.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
    return text.getvalue()[text.getvalue().index("<svg") :]
