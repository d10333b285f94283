"""Prices a recipe that needs no search, by compiling one group of each of its stages."""

import math
from collections.abc import Iterable, Iterator
from typing import TypeVar

from ntt_gen.backend.body import OutOfReach, Tuning, compile_body
from ntt_gen.backend.frame import cycles
from ntt_gen.kernels.builder import Builder
from ntt_gen.kernels.cost import byte_price, code_bytes, loop_cycles
from ntt_gen.kernels.polymul.recipe import PRODUCT_BYTES, Recipe
from ntt_gen.kernels.stage import Unfit
from ntt_gen.machine.core import Target
from ntt_gen.spec.contract import Contract
from ntt_gen.spec.strategy import Goal, Strategy

R = TypeVar("R", bound=Recipe)

_SET_UP_INSTRUCTIONS = 16  # about, that start a stage
_USUAL_UNROLL = 2
_USUAL_SLACK = 2  # where there are latencies to hide


def _measured(builder: Builder) -> tuple[float, int]:
    """Cycles, as if each loop were unrolled a little, and bytes if none were."""
    target, total, size = builder.target, 0.0, 0
    pipeline, cache_bytes = target.core.pipeline, target.core.memory.cache_bytes
    tuning = Tuning(slack=_USUAL_SLACK if pipeline.has_latencies else 0)
    for index, stage in enumerate(builder.stages):
        body = compile_body(stage.loop(1), tuning).instructions
        body_bytes = code_bytes(target, body)
        if cache_bytes and body_bytes > cache_bytes:
            raise Unfit
        each = cycles(target, body) + loop_cycles(target) / _USUAL_UNROLL
        once = math.prod(stage.counts) * each + _SET_UP_INSTRUCTIONS * pipeline.plain
        total += builder.kernel.rounds(index) * once
        size += body_bytes + 4 * _SET_UP_INSTRUCTIONS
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
            charged = size + builder.kernel.scratch_bytes if strategy.goal is Goal.SIZE else 0
            yield total + byte_price(strategy.goal, total) * charged, recipe
