"""Turns the passes of a transform into stages."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import msgspec
import numpy as np

from ntt_gen.algebra.embedding import Embedding, Run
from ntt_gen.algebra.network import Network, Product, without_inputs
from ntt_gen.algebra.passes import Span, Twist, forward_pass, inverse_pass, smallest_gain
from ntt_gen.backend.selector import Selector
from ntt_gen.kernels.modular.field import Element
from ntt_gen.kernels.modular.finish import Finish
from ntt_gen.kernels.modular.toolbox import Toolbox
from ntt_gen.kernels.ntt.group import GroupEmitter
from ntt_gen.kernels.ntt.pairs import UINT16
from ntt_gen.kernels.ntt.placement import Limits, Placement, place
from ntt_gen.kernels.ntt.products import BaseProduct
from ntt_gen.kernels.ntt.styles import SINGLE, Held, Style, style_for
from ntt_gen.kernels.stage import Cell, Group, Port, Stage, Unfit
from ntt_gen.spec.interval import Interval
from ntt_gen.spec.ring import Domain


class PassPlan(msgspec.Struct, frozen=True, omit_defaults=True):
    steps: tuple[int, ...]  # layers in each step, in the order that they run
    multiplier: str = "plantard"
    packing: str = SINGLE  # how coefficients share a register
    exact: bool = False  # the inputs are so small that no product is reduced
    bias: int | None = None  # keep values non-negative, with enough to spare for this many later layers
    headroom: int = 0  # leave the outputs room to double this many times
    twist: Twist = Twist.STEP
    normalise: bool = False  # reach the final scale here, which for an inverse folds in 1/n
    gain: bool = False  # scale an exact pass so that its twiddles are small

    @property
    def depth(self) -> int:
        return sum(self.steps)


@dataclass(frozen=True)
class Task:
    """One transform. The first pass reads `source`, the last writes `result`, and the rest use `work`."""

    toolbox: Toolbox
    domain: Domain
    inverse: bool
    accepts: Interval
    limit: Interval
    source: Port
    work: Port
    result: Port
    scale: int | None = 1  # None lets an inverse end with whatever scale is cheapest
    embedding: Embedding | None = None  # where the source's coefficients go, if not each to its own index
    product: BaseProduct | None = None  # what the first pass computes, in place of loading the source
    finish: Finish | None = None  # what the last pass does with each result in place of storing it


class Progress(NamedTuple):
    """What is known between two passes."""

    layers: int
    range: Interval
    scales: tuple[int, ...] = (1,)  # of each coefficient, or one for all

    def is_complete(self, task: Task) -> bool:
        return self.layers == len(task.domain.radices)


class Pass(NamedTuple):
    stages: list[Stage]  # one, unless the source is embedded
    after: Progress
    span: Span
    network: Network
    placement: Placement


def span_of(task: Task, done: int, depth: int) -> Span:
    return Span(task.domain, len(task.domain.radices) - done - depth if task.inverse else done, depth)


_pruned = lru_cache(maxsize=256)(without_inputs)
_gain = lru_cache(maxsize=16)(smallest_gain)
_forward = lru_cache(maxsize=256)(forward_pass)


@lru_cache(maxsize=512)
def _inverse(
    span: Span, steps: tuple[int, ...], twist: Twist, scales: tuple[int, ...], goal: int | None
) -> tuple[Network, tuple[int, ...]]:
    network, after = inverse_pass(span, steps, twist, np.array([scales]), goal)
    return network, tuple(after[0].tolist())


_place = lru_cache(maxsize=1024)(place)


def _limits(task: Task, plan: PassPlan, style: Style, before: Progress, last: bool) -> Limits:
    floor = None
    if plan.bias is not None and (plan.bias or style.borrows):
        floor = plan.bias * (task.domain.ring.modulus + 1) // 2
    if last:
        stores = task.limit if task.finish else task.limit.meet(Interval.signed(task.result.bits))
    elif floor is not None and task.work.bits == 16 and style.unsigned_halfwords:
        stores = UINT16
    else:
        stores = Interval(*(end >> plan.headroom for end in Interval.signed(task.work.bits)))
    return Limits(before.range, stores, plan.bias is not None, floor, plan.exact)


def _require_shared_twiddles(span: Span, network: Network) -> None:
    factors = (
        f for node in network.nodes if isinstance(node, Product) for f in node.factors if f.shape[1] > 1
    )
    if span.positions % 2:
        raise Unfit
    if not all(np.array_equal(factor[:, ::2], factor[:, 1::2]) for factor in factors):
        raise Unfit


def _network(
    task: Task, plan: PassPlan, before: Progress, span: Span, last: bool
) -> tuple[Network, tuple[int, ...]]:
    goal = task.scale if last or plan.normalise else None
    if task.inverse:
        return _inverse(span, plan.steps, plan.twist, before.scales, goal)
    scale = goal or (_gain(span) if plan.gain else before.scales[0])
    return _forward(span, plan.steps, before.scales[0], scale), (scale,)


@dataclass(frozen=True)
class _Layout:
    """Where one pass finds and leaves its coefficients."""

    task: Task
    span: Span
    style: Style
    source: Port
    result: Port
    finish: Finish | None

    def store(self, select: Selector, value: Held, cell: Cell) -> None:
        if self.finish:
            self.finish.store(cell.pointer.loop, Element(self.style.word(select, value), value.range), cell)
        else:
            self.style.store(select, value, cell)

    def stage(self, title: str, emitter: GroupEmitter, run: Run) -> Stage:
        span, lanes = self.span, self.style.lanes
        if lanes > 1 and (run.stride > 1 or run.first % 2 or run.length % 2):
            raise Unfit
        counts, strides = (
            (span.blocks, run.length // lanes),
            (span.width * span.positions, run.stride * lanes),
        )
        # The axis along which the twiddles change is the outer loop, so that they can stay in registers.
        if flipped := emitter.network.varies == (False, True):
            counts, strides = (counts[1], counts[0]), (strides[1], strides[0])

        def emit_group(group: Group) -> None:
            sources, results = group.cells(self.source, strides), group.cells(self.result, strides)
            emitter.emit(
                self.task.toolbox.selector(group.loop),
                lambda factor: group.pick(factor[:, ::lanes].T if flipped else factor[:, ::lanes]),
                [sources(index or 0) for index in run.sources],
                [results(run.first + k * span.positions) for k in range(span.width)],
                self.store,
            )

        return Stage(self.task.toolbox.target, title, counts, emit_group)

    def fused_stage(self, title: str, emitter: GroupEmitter, product: BaseProduct) -> Stage:
        """A whole block's base products go straight from their registers into its first butterflies."""
        span, toolbox = self.span, self.task.toolbox
        if span.width * span.positions > len(toolbox.target.registers):
            raise Unfit

        def emit_group(group: Group) -> None:
            field = toolbox.field(group.loop)
            registers = [
                v.register for v in product.emit(group, field, span.width, lambda value, index: None)
            ]
            results = group.cells(self.result, (0, len(registers)))
            for position in range(span.positions):
                cells = [results(index) for index in range(position, len(registers), span.positions)]
                sources = registers[position :: span.positions]
                emitter.emit(field.select, lambda factor: group.pick(factor.T), sources, cells, self.store)

        return Stage(toolbox.target, f"{product.title}. {title}", (1, span.blocks), emit_group)


@lru_cache(maxsize=256)
def build_pass(task: Task, plan: PassPlan, before: Progress) -> Pass:
    span, done = span_of(task, before.layers, plan.depth), before.layers + plan.depth
    first, last = before.layers == 0, done == len(task.domain.radices)
    whole, scales = _network(task, plan, before, span, last)
    style = style_for(task.toolbox, plan.packing, plan.multiplier)
    limits = _limits(task, plan, style, before, last)
    source, result = task.source if first else task.work, task.result if last else task.work
    layout, product = (
        _Layout(task, span, style, source, result, task.finish if last else None),
        first and task.product,
    )
    if style.lanes > 1:
        _require_shared_twiddles(span, whole)
        if layout.finish or product or result.bits != 16 or not style.reads(before.range):
            raise Unfit
    runs = [Run(0, span.positions, 1, tuple(range(0, span.width * span.positions, span.positions)))]
    if first and task.embedding:
        runs = task.embedding.runs(span.width)
    stages, placements = [], []
    for run in runs:
        if len(run.zeros) == span.width:
            raise Unfit
        network = _pruned(whole, run.zeros) if run.zeros else whole
        placements.append(_place(network, style, limits))
        title, emitter = (
            _title(plan, style, before, placements[-1]),
            GroupEmitter(network, style, placements[-1]),
        )
        stages.append(
            layout.fused_stage(title, emitter, product) if product else layout.stage(title, emitter, run)
        )
    after = Progress(done, Interval.around(placement.output for placement in placements), scales)
    return Pass(stages, after, span, whole, placements[0])


def _title(plan: PassPlan, style: Style, before: Progress, placement: Placement) -> str:
    first, last = before.layers + 1, before.layers + plan.depth
    layers = f"Layers {first}-{last}" if last > first else f"Layer {first}"
    method = "no reduction" if plan.exact else style.multiplier.name
    pairs = ", two coefficients to a register" * (style.lanes > 1)
    return f"{layers} ({method}{pairs}): {before.range} to {placement.output}"
