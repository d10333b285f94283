"""A quick price for a stage, by which to choose between ways of doing the same thing."""

import math
from collections import Counter

from ntt_gen.backend.body import Tuning, fitted_body
from ntt_gen.kernels.stage import Stage
from ntt_gen.spec.strategy import Goal

TYPICAL_CYCLES, STAGES = 7500, 3  # of a transform
LOOP_COST = 5  # about what an iteration's end takes


def byte_price(goal: Goal, cycles: float = 0) -> float:
    """The cycles that a byte must save. A longer function asks for more, since they matter less."""
    return (1 / 200 if goal is Goal.SPEED else 1 / 2) * math.sqrt(max(1, cycles / TYPICAL_CYCLES))


def rough_cost(stage: Stage, goal: Goal) -> float:
    """Cycles and priced bytes with no scheduling, as if the scheduler hid the stalls that it usually does."""
    body = fitted_body(stage.loop(1), Tuning())
    pipeline = stage.target.core.pipeline
    each = pipeline.throughput(Counter(instruction.op for instruction in body.instructions))
    outer, inner = body.counts
    rows = outer * (inner if body.row_per_inner else 1)
    cycles = outer * inner * each + pipeline.plain * (outer * len(body.residents) + 10)
    size, price = 4 * len(body.instructions), byte_price(goal, STAGES * cycles)
    unrolled = min(LOOP_COST * pipeline.plain * loop_ends(stage, u) + price * size * u for u in stage.unrolls)
    # A large table also takes the bytes that would have unrolled the loops.
    table = 4 * rows * len(body.columns)
    return cycles + unrolled + price * table * max(1, table / 1024)


def loop_ends(stage: Stage, unroll: int) -> int:
    """An outer iteration counts twice: it also finds the inner loop's end."""
    groups = stage.counts[0] * stage.counts[1]
    return groups // unroll * (unroll < groups) + 2 * stage.counts[0] * (unroll < stage.counts[1] < groups)
