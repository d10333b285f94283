"""Finds the best sequences of passes for a transform, best first, in a fixed number of steps.

A pass is built and priced only when an optimistic estimate says that it could be part of a winner.
"""

import heapq
import math
from collections import defaultdict
from dataclasses import replace
from functools import cache, lru_cache
from itertools import count
from typing import NamedTuple

from ntt_gen.backend.body import OutOfReach
from ntt_gen.kernels.cost import rough_cost
from ntt_gen.kernels.ntt.styles import style_for
from ntt_gen.kernels.ntt.transform import PassPlan, Progress, Task, build_pass, span_of
from ntt_gen.kernels.stage import Unfit
from ntt_gen.search.options import Family, Options, families
from ntt_gen.spec.strategy import Goal, Strategy

STEPS = 200  # passes priced before the search settles for what it has, at effort 1


class Route(NamedTuple):
    cost: float
    plans: tuple[PassPlan, ...]
    progress: Progress


class _Estimates:
    """Optimistic costs: a count of operations, times the best ratio yet seen for passes of the same kind."""

    def __init__(self, options: Options) -> None:
        self.options, self.task = options, options.task
        self.optimism = 1 - min(0.1, 0.01 + 0.02 * options.strategy.effort)
        self.ratios: dict[object, float] = {}
        self.counted = cache(self._counted)
        # For each number of layers done: the next pass's depth, count and kind.
        self.moves = [
            [
                (depth, self.counted(done, depth, *holding), (done == 0, *holding, steps))
                for depth in options.depths(done)
                for holding in options.holdings
                for steps in options.steps(done, depth, (2, 1))
            ]
            for done in range(options.layers)
        ]
        self.to_go = [0.0] * (options.layers + 1)
        self._update()

    def _counted(self, done: int, depth: int, packing: str, multiplier: str) -> float:
        toolbox, span = self.task.toolbox, span_of(self.task, done, depth)
        held = style_for(toolbox, packing, multiplier)
        if span.positions % held.lanes:
            return math.inf
        butterfly = held.butterfly_cost
        spills = max(0, span.width + 5 - len(toolbox.target.registers)) / span.width
        layers = sum(math.log2(radix) for radix in span.domain.radices[span.first : span.first + depth])
        each = (layers * butterfly / 2 + 2 + 2 * spills) / held.lanes
        rows = span.blocks
        if self.options.family is Family.COOLEY_TUKEY:
            # The first layers have twiddles of 1, and the last pass makes up for them.
            product, rows = (butterfly - 1) / held.lanes, span.positions // span.domain.factor_degree
            each += product * ((span.first == 0) - (done == 0) * (1 - 1 / span.width))
            rows *= 1 + (span.first == 0)
        twiddles = rows * span.width * (1 + (toolbox.q > 1 << 16))
        return (each * span.domain.ring.degree + twiddles) * toolbox.target.core.pipeline.plain

    def is_padded(self, done: int) -> bool:
        return done == 0 and self.task.embedding is not None

    def _update(self) -> None:
        for done, moves in reversed(list(enumerate(self.moves))):
            costs = (
                n * self.ratios.get(kind, 1) * self.optimism + self.to_go[done + d] for d, n, kind in moves
            )
            self.to_go[done] = min(costs, default=math.inf)

    @staticmethod
    def _kinds(before: Progress, plan: PassPlan) -> tuple[object, object]:
        broad = (before.layers == 0, plan.packing, plan.multiplier, plan.steps)
        return (broad, plan.twist, plan.exact, plan.gain, plan.bias is None, before.range.low > 0), broad

    def learn(self, before: Progress, plan: PassPlan, cost: float) -> None:
        ratio = cost / self.counted(before.layers, plan.depth, plan.packing, plan.multiplier)
        for kind in self._kinds(before, plan)[: 1 if plan.exact else 2]:
            self.ratios[kind] = min(ratio, self.ratios.get(kind, ratio))
        self._update()

    def finished(self, route: Route, plan: PassPlan | None) -> float:
        """The cost of the whole transform, if it goes on from the route with this pass."""
        done = route.progress.layers
        if plan is None:
            return route.cost + self.to_go[done]
        narrow, broad = self._kinds(route.progress, plan)
        ratio = self.ratios.get(
            narrow, 0.5 if plan.exact or self.is_padded(done) else 0.95 * self.ratios.get(broad, 1)
        )
        own = self.counted(done, plan.depth, plan.packing, plan.multiplier) * ratio * self.optimism
        return route.cost + own + self.to_go[done + plan.depth]


def _no_better(progress: Progress, other: Progress) -> bool:
    """Whether it leaves the later passes no more room than the other does, and no more bias."""
    roomier = progress.range.width < 0.8 * other.range.width
    return progress.scales == other.scales and not roomier and progress.range.low <= max(-1, other.range.low)


def _search(task: Task, strategy: Strategy, family: Family, wanted: int) -> list[Route]:
    options = Options(task, strategy, family)
    estimates, tie = _Estimates(options), count()
    queue: list[tuple[int, float, int, Route, PassPlan | None]] = []
    found: list[Route] = []
    expanded: dict[int, list[Route]] = defaultdict(list)
    steps_left = STEPS * strategy.effort

    def push(route: Route, plan: PassPlan | None) -> None:
        # Once the steps are spent, the routes that have come furthest go first.
        rank = 0 if steps_left > 0 else -route.progress.layers
        if (estimate := estimates.finished(route, plan)) < math.inf:
            heapq.heappush(queue, (rank, estimate, next(tie), route, plan))

    def outdone(route: Route) -> bool:
        rivals = [r for r in expanded[route.progress.layers] if r.cost <= route.cost]
        beaten = sum(_no_better(route.progress, rival.progress) for rival in rivals)
        return (
            beaten >= strategy.effort if steps_left > 0 else any(r.progress == route.progress for r in rivals)
        )

    push(Route(0, (), Progress(0, task.accepts)), None)
    while queue and len(found) < wanted and steps_left > (0 if found else -8 * STEPS):
        _, estimate, _, route, plan = heapq.heappop(queue)
        progress = route.progress
        if estimates.finished(route, plan) > estimate + 1:
            push(route, plan)
        elif plan is not None:
            steps_left -= 1
            if priced := _price(task, plan, progress, strategy.goal):
                estimates.learn(progress, plan, priced[0])
                push(Route(route.cost + priced[0], (*route.plans, plan), priced[1]), None)
            if steps_left == 0:
                waiting, queue[:] = list(queue), []
                for entry in waiting:
                    push(*entry[3:])
        elif progress.is_complete(task):
            found.append(route)
        elif not outdone(route):
            expanded[progress.layers].append(route)
            for option in options.after(progress):
                push(route, option)
    return found


@lru_cache(maxsize=4096)
def _price(task: Task, plan: PassPlan, before: Progress, goal: Goal) -> tuple[float, Progress] | None:
    try:
        built = build_pass(task, plan, before)
        return sum(rough_cost(stage, goal) for stage in built.stages), built.after
    except (Unfit, OutOfReach):
        return None


@lru_cache(maxsize=64)
def best_routes(task: Task, strategy: Strategy, wanted: int = 1) -> list[Route]:
    """Cheapest first; empty if the transform cannot be kept in range."""
    routes = [
        route for family in families(task, strategy) for route in _search(task, strategy, family, wanted)
    ]
    if strategy.effort > 1:
        routes += best_routes(task, replace(strategy, effort=1))
    return sorted({route.plans: route for route in routes}.values(), key=lambda route: route.cost)[:wanted]
