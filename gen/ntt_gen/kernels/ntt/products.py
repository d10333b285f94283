"""Stages that work on each factor of the transformed domain: products, their cache, and plain reduction."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from ntt_gen.algebra.network import Factors
from ntt_gen.algebra.roots import roots
from ntt_gen.backend.ir import Loop
from ntt_gen.kernels.modular.field import Element, Field
from ntt_gen.kernels.modular.sums import Pair, Total
from ntt_gen.kernels.modular.toolbox import Toolbox
from ntt_gen.kernels.stage import Group, Operand, Port, Stage
from ntt_gen.spec.interval import Interval
from ntt_gen.spec.ring import Domain

Keep = Callable[[Element, int], None]  # takes each coefficient of a result, with its index
Polynomial = Callable[[int], Element]  # by index, so that coefficients are loaded when they are needed


def staged(
    toolbox: Toolbox, title: str, groups: int, emit: Callable[[Group, Field], Sequence[Element]]
) -> tuple[Stage, Interval]:
    """A single loop over the groups, and the range of the elements that `emit` says it stored."""
    trial = Group(Loop(toolbox.target, (1, groups), ""), (0, 0), (1, 1), {})
    output = Interval.around(value.range for value in emit(trial, toolbox.field(trial.loop)))

    def emit_group(group: Group) -> None:
        emit(group, toolbox.field(group.loop))

    return Stage(toolbox.target, f"{title}, to {output}", (1, groups), emit_group), output


def factor_roots(domain: Domain, per_group: int) -> list[Factors]:
    """For each factor of a group, its root in each group."""
    table = np.array(roots(domain, len(domain.radices))).reshape(-1, per_group)
    return [table[np.newaxis, :, k] for k in range(per_group)]


@dataclass(frozen=True)
class BaseProduct:
    """result = scale * the sum of `rank` products, factor by factor."""

    toolbox: Toolbox
    domain: Domain
    result: Port
    a: Operand
    b: Operand
    limit: Interval
    scale: int = 1
    rank: int = 1
    cache: Operand | None = None
    addend: Interval | None = None  # the range of what the result already holds, if that is to be added to
    cyclic: bool = False  # every factor is X^d - 1, as after Good's trick
    wraps_sums: bool = False  # multiply the root into each sum that wraps around, not into b
    together: int = 1  # coefficients of the result whose sums are formed side by side
    cache_by_words: bool = False  # one load serves two factors, if there are registers to hold it

    @property
    def halves(self) -> bool:
        return self.toolbox.per_load(self.result.bits) == 2 and self.domain.factors % 2 == 0

    @property
    def per_group(self) -> int:
        """Two factors make whole words, and if they have degree 2 they share a root but for its sign."""
        degree = self.domain.factor_degree
        return 2 if (self.halves and (degree % 2 or self.cache_by_words)) or self.shares_roots else 1

    @cached_property
    def shares_roots(self) -> bool:
        even, odd = (roots(self.domain, len(self.domain.radices))[k::2] for k in (0, 1))
        opposite = self.domain.factors % 2 == 0 and all(
            x + y == self.toolbox.q for x, y in zip(even, odd, strict=True)
        )
        return (
            self.domain.factor_degree == 2 and opposite and not (self.cache or self.cyclic or self.wraps_sums)
        )

    def variants(self) -> list["BaseProduct"]:
        """The same product, computed in each way that could be the cheapest."""
        degree = self.domain.factor_degree
        if self.cache:
            return [replace(self, together=2, cache_by_words=words) for words in {False, self.halves}]
        wraps = (False, True) if degree > 1 and not self.cyclic else (False,)
        return [replace(self, together=n, wraps_sums=w) for n in range(1, min(degree, 4) + 1) for w in wraps]

    def emit(self, group: Group, field: Field, factors: int, keep: Keep) -> list[Element]:
        """A group of this many factors."""
        code, group_roots = _Products(self, group, field, factors, keep), factor_roots(self.domain, factors)
        values = []
        for k in range(factors):
            mirrored = self.shares_roots and k % 2 == 1
            values += code.factor(k, group.pick(group_roots[k - mirrored]), -1 if mirrored else 1)
        return values

    def stage(self) -> tuple[Stage, Interval]:
        def emit(group: Group, field: Field) -> list[Element]:
            results = group.cells(self.result, (0, self.per_group * self.domain.factor_degree))

            def store(value: Element, index: int) -> None:
                if self.addend:
                    earlier = field.reader(results, self.addend)(index)
                    value = Element(field.select.add(earlier.register, value.register), self.addend)
                field.store(value, results(index))

            return self.emit(group, field, self.per_group, store)

        return staged(self.toolbox, self.title, self.domain.factors // self.per_group, emit)

    @property
    def title(self) -> str:
        what = "Products" if self.rank == 1 else f"Sums of {self.rank} products"
        return f"{what} of degree {self.domain.factor_degree}: {self.a.range} by {self.b.range}"


class _Products:
    """Emits one group of a base product."""

    def __init__(self, product: BaseProduct, group: Group, field: Field, factors: int, keep: Keep) -> None:
        self.product, self.field, self.keep, self.degree = product, field, keep, product.domain.factor_degree

        def reader(operand: Operand, width: int, space: str = "data") -> Polynomial:
            cells = group.cells(operand.port, (0, factors * width), space)
            return field.reader(cells, operand.range, product.halves and factors * width % 2 == 0)

        self.a, self.b = reader(product.a, self.degree), reader(product.b, self.degree)
        self.cached = reader(product.cache, 1, "cache") if product.cache else None

    def factor(self, number: int, root: Factors, sign: int) -> list[Element]:
        """The factor's root is sign * root."""
        product, degree, field = self.product, self.degree, self.field
        firsts = [term * product.domain.ring.degree + number * degree for term in range(product.rank)]

        @cache
        def wrapped(index: int) -> Element:
            if product.cyclic or product.wraps_sums:
                return self.b(index)
            if self.cached:
                return self.cached(index // 2)
            return field.times(self.b(index), root, Interval.signed(product.result.bits))

        def term(first: int, k: int, i: int) -> Pair:
            if i <= k:
                return Pair(self.a(first + i), self.b(first + k - i))
            return Pair(self.a(first + i), wrapped(first + k - i + degree), sign)

        def accumulate(totals: dict[int, Total], keep: Callable[[int, int], bool], backwards: bool) -> None:
            """The sums go along side by side, so that each coefficient of a is loaded once for them all."""
            width = degree if degree <= 2 else 2 if product.halves else 1
            order = range(0, degree + number * degree % width, width)
            for first, start in itertools.product(firsts, reversed(order) if backwards else order):
                low = start - number * degree % width
                for k, total in totals.items():
                    total.add(
                        [
                            term(first, k, i)
                            for i in range(max(0, low), min(degree, low + width))
                            if keep(k, i)
                        ]
                    )

        values = []
        for turn, start in enumerate(range(0, degree, product.together)):
            totals = {k: field.total() for k in range(start, min(degree, start + product.together))}
            # Going back the way that the last sums came meets what is still in registers.
            if product.wraps_sums:
                highs = {k: field.total() for k in totals if k < degree - 1}
                accumulate(highs, lambda k, i: i > k, backwards=True)
                for k, high in highs.items():
                    totals[k].add([high.times(root)])
                accumulate(totals, lambda k, i: i <= k, backwards=True)
            else:
                accumulate(totals, lambda k, i: True, backwards=turn % 2 == 1)
            for k, total in totals.items():
                values.append(total.reduced(product.limit, product.scale))
                self.keep(values[-1], number * degree + k)
        return values


def cache_stage(
    toolbox: Toolbox, domain: Domain, result: Port, b: Operand, limit: Interval, scale: int
) -> tuple[Stage, Interval]:
    (root,) = factor_roots(domain, 1)

    def emit(group: Group, field: Field) -> list[Element]:
        odd = field.reader(group.cells(b.port, (0, 2)), b.range)(1)
        value = field.times(odd, group.pick(root) * scale % toolbox.q, limit)
        field.store(value, group.cells(result, (0, 1), "cache")(0))
        return [value]

    return staged(toolbox, f"Odd coefficients times their roots: {b.range}", domain.factors, emit)


def zero_stage(toolbox: Toolbox, length: int, result: Port) -> tuple[Stage, Interval]:
    def emit(group: Group, field: Field) -> list[Element]:
        zero = Element(field.select.constant(0), Interval(0, 0))
        field.store(zero, group.cells(result, (0, 1))(0))
        return [zero]

    return staged(toolbox, "An empty sum", length, emit)


def reduce_stage(
    toolbox: Toolbox, length: int, result: Port, a: Operand, limit: Interval, scale: int
) -> tuple[Stage, Interval]:
    def emit(group: Group, field: Field) -> list[Element]:
        # A limit as wide as the type is no reason to leave a coefficient as it is.
        value = field.reduced([field.reader(group.cells(a.port, (0, 1)), a.range)(0)], scale, limit)
        field.store(value, group.cells(result, (0, 1))(0))
        return [value]

    return staged(toolbox, f"Reduction of {a.range}", length, emit)
