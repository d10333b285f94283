"""The idioms that suit one modulus on one core, and the cheapest ways to reduce a value with them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from ntt_gen.algebra.network import uniform
from ntt_gen.backend.ir import Loop
from ntt_gen.kernels.alu import Alu, ArmAlu, alu_for
from ntt_gen.kernels.idioms import barrett, montgomery, plantard
from ntt_gen.kernels.idioms.base import Multiplier, Term
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Kind
from ntt_gen.spec.interval import INT32, Interval
from ntt_gen.spec.strategy import Method


class Step(NamedTuple):
    multiplier: Multiplier
    factor: int
    operands: tuple[Interval, ...]


class Reduction(NamedTuple):
    """Steps that take a value, or a sum of several, to a congruent one in `result`."""

    cost: int
    result: Interval
    steps: tuple[Step, ...] = ()

    def emit(self, alu: Alu, *registers: int) -> int:
        for multiplier, factor, operands in self.steps:
            terms = [Term(r, span, uniform(factor)) for r, span in zip(registers, operands, strict=True)]
            registers = (multiplier.product(alu, terms),)
        return registers[0]


@dataclass(frozen=True, eq=False)
class Toolbox:
    target: Target
    q: int
    alpha: int | None = None
    method: Method | None = None
    constant_time: bool = True

    def alu(self, loop: Loop) -> Alu:
        return alu_for(loop, self.constant_time)

    @cached_property
    def _sample(self) -> Alu:
        return self.alu(Loop(self.target, (1, 1), ""))

    @property
    def arm(self) -> bool:
        return isinstance(self._sample, ArmAlu)

    @property
    def dsp(self) -> bool:
        return isinstance(self._sample, ArmAlu) and self._sample.dsp

    @property
    def has_high_word(self) -> bool:
        return not isinstance(self._sample, ArmAlu) or self._sample.long_multiply

    @cached_property
    def multipliers(self) -> dict[str, Multiplier]:
        """Those that can serve, by the name that plans use, which starts with the method's."""
        q, found = self.q, dict[str, Multiplier]()
        if not self.arm:
            found["plantard"] = plantard.Floored(q, self.alpha)
            pipeline = self.target.core.pipeline
            if pipeline.weight(Kind.MULTIPLY) > 2 * pipeline.plain:
                found |= {f"plantard-shifts-{n}": plantard.Floored(q, self.alpha, n) for n in (2, 3, 4)}
        elif self.dsp and self.alpha is None:
            found["plantard"] = plantard.Rounded(q)
        else:
            found["plantard"] = plantard.TwoStep(q, self.alpha)
        if self.has_high_word:
            found["barrett"] = barrett.Barrett(barrett.HighWord(q, self.dsp))
        else:
            short = (2**31 // q).bit_length() - 3
            found["barrett-short"] = barrett.Barrett(
                barrett.OneProduct(q, 0, max(1, min(16, short)), False, q // 2)
            )
            found["barrett"] = barrett.Barrett(barrett.HalfWords(q, precise=False))
            found["barrett-precise"] = barrett.Barrett(barrett.HalfWords(q, precise=True))
        found["plantard-wide"] = plantard.WideRounded(q) if self.dsp else plantard.WideFloored(q)
        found["montgomery"] = montgomery.Narrow(q)
        found["montgomery-wide"] = montgomery.Wide(q)
        return {name: m for name, m in found.items() if (q % 2 or name.startswith("barrett")) and _serves(m)}

    @cached_property
    def permitted(self) -> dict[str, Multiplier]:
        """Those of the method that the user asked for, cheapest first."""
        method = Method.PLANTARD if self.alpha is not None else self.method or ""
        named = [(name, m) for name, m in self.multipliers.items() if name.startswith(method)]
        return dict(sorted(named, key=lambda item: self.cost(item[1], 2)))

    @cache  # noqa: B019 - toolboxes are few, and live as long as the program
    def cost(self, multiplier: Multiplier, factor: int, terms: int = 1) -> int:
        """Of one product, in plain instructions; `factor` matters only where it saves a multiplication."""
        loop = Loop(self.target, (1, 1), "")
        operands = [Term(loop.fresh(), Interval(-1, 1), uniform(factor)) for _ in range(terms)]
        multiplier.product(self.alu(loop), operands)
        pipeline = self.target.core.pipeline
        return round(sum(pipeline.weight(i.op) for i in loop.instructions) / pipeline.plain)

    def _reducers(self, operands: Sequence[Interval]) -> Iterator[Multiplier]:
        """Forms that serve the factors 1 and -1 alone, each tuned to the operands' size."""
        magnitude = max(operand.magnitude for operand in operands)
        if self.has_high_word:
            return
        yield from _folds(self.q, magnitude.bit_length())
        yield from _short_quotients(self.q, Interval.within(magnitude).coarsened(6).high)

    def _steps(self, operands: tuple[Interval, ...], factor: int) -> Iterator[Reduction]:
        magnitude = max(operand.magnitude for operand in operands)
        forms = list(self.permitted.values())
        if factor in (1, self.q - 1):
            forms = [*self.multipliers.values(), *self._reducers(operands)]
        if factor == self.q - 1:
            forms = [barrett.negating(m.quotient) if isinstance(m, barrett.Barrett) else m for m in forms]
        for multiplier in forms:
            if magnitude <= multiplier.limit(len(operands), factor) and not multiplier.is_variant:
                result = multiplier.result(operands, factor)
                if INT32.covers(result):
                    cost = self.cost(multiplier, factor, len(operands))
                    yield Reduction(cost, result, (Step(multiplier, factor, operands),))

    @cache  # noqa: B019
    def reductions(self, operands: tuple[Interval, ...], factor: int = 1, depth: int = 3) -> list[Reduction]:
        """Ways to reduce `factor` times the operands' sum: cheapest first, and each tighter than the last."""
        found = list(self._steps(operands, factor))
        if depth > 1:
            width = sum(operand.width for operand in operands)
            sign = factor if factor == self.q - 1 else 1
            for first in _frontier(self._steps(operands, sign)):
                if first.result.width < width and (factor != sign or first.result.width >= self.q):
                    for then in self.reductions((first.result,), factor * sign % self.q, depth - 1):
                        found.append(Reduction(first.cost + then.cost, then.result, first.steps + then.steps))
        return _frontier(found)


toolbox_for = cache(Toolbox)


def _frontier(reductions: Iterator[Reduction] | list[Reduction]) -> list[Reduction]:
    kept: list[Reduction] = []
    for reduction in sorted(reductions, key=lambda r: (r.cost, r.result.magnitude, r.result.width)):
        if not kept or reduction.result.magnitude < kept[-1].result.magnitude:
            kept.append(reduction)
    return kept


def _serves(multiplier: Multiplier) -> bool:
    """Whether it can multiply the difference of two of its own results."""
    limit = multiplier.limit(1)
    if limit < multiplier.q - 1:
        return False
    return multiplier.result([Interval.within(min(limit, 2 * multiplier.q))]).width <= limit


@cache
def _folds(q: int, bits: int) -> list[Multiplier]:
    def reach(fold: barrett.Fold) -> int:
        return fold.error(Interval.within(1 << bits), 1).remainders(fold.multiple).width

    folds = [barrett.Fold(q, shift) for shift in range(q.bit_length() - 1, bits)]
    return [barrett.Barrett(min(folds, key=reach))] if folds else []


@cache
def _short_quotients(q: int, magnitude: int) -> list[Multiplier]:
    """The most accurate single product, with and without a first shift, and with and without rounding."""
    operand, best = Interval.within(magnitude), []
    for rounds in (False, True):
        for befores in ([0], range(max(1, magnitude.bit_length() // 2 - 4), 18)):
            fitting = []
            for before in befores:
                # The product is about (a / q) << after.
                after = min(30, ((1 << 31) * q // magnitude).bit_length() - 1)
                forms = (barrett.OneProduct(q, before, a, rounds, 1) for a in range(after, 0, -1))
                form = next((f for f in forms if f.limit >= magnitude), None)
                fitting += [form] if form else []
            if fitting:
                best.append(min(fitting, key=lambda f: f.error(operand, 1).remainders(q).width))
    return [barrett.Barrett(form) for form in best]
