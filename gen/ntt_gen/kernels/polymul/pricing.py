"""Prices a recipe that needs no search, by compiling one group of each of its stages."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from ntt_gen.backend.body import OutOfReach, Tuning, compile_body
from ntt_gen.backend.frame import cycles
from ntt_gen.kernels.builder import Builder
from ntt_gen.kernels.cost import LOOP_COST, byte_price
from ntt_gen.kernels.polymul.recipe import PRODUCT_BYTES, Recipe
from ntt_gen.kernels.stage import Unfit
from ntt_gen.machine.core import Target
from ntt_gen.spec.contract import Contract
from ntt_gen.spec.strategy import Goal, Strategy

R = TypeVar("R", bound=Recipe)

_SET_UP = 16  # instructions, about, that start a stage


def _measured(builder: Builder) -> tuple[float, int]:
    """Cycles, as if each loop were unrolled a little, and bytes if none were."""
    target, total, size = builder.target, 0.0, 0
    pipeline, narrow_syntax = target.core.pipeline, target.core.isa.narrow_syntax
    for k, stage in enumerate(builder.stages):
        body = compile_body(stage.loop(1), Tuning(slack=2 if pipeline.has_latencies else 0)).instructions
        length = 4 * len(body) - sum(narrow_syntax(instruction) is not None for instruction in body)
        if length > (target.core.memory.cache_bytes or length):
            raise Unfit
        each = cycles(target, body) + LOOP_COST / 2 * pipeline.plain
        total += builder.kernel.rounds(k) * (
            stage.counts[0] * stage.counts[1] * each + _SET_UP * pipeline.plain
        )
        size += length + 4 * _SET_UP
    return total, size


def priced(
    recipes: Iterable[R], contract: Contract, target: Target, strategy: Strategy
) -> Iterator[tuple[float, R]]:
    """Those that fit. Where size is the goal their code and stack count too, being so large."""
    for recipe in recipes:
        builder = Builder(contract, target, strategy, lambda task: ())
        try:
            recipe.compose(builder)
            total, size = _measured(builder)
        except (Unfit, OutOfReach):
            continue
        if size <= PRODUCT_BYTES:
            charged = (size + builder.kernel.scratch_bytes) * (strategy.goal is Goal.SIZE)
            yield total + byte_price(strategy.goal, total) * charged, recipe
