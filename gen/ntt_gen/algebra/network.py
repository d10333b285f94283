"""A linear network over Z_q, which one pass of a transform applies to many groups of coefficients at once.

A factor is an array with an entry for each group: blocks down, positions within a block across.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Factors = NDArray[np.int64]
Terms = Sequence[tuple[int, Factors]]


class Input(NamedTuple):
    slot: int


class Sum(NamedTuple):
    left: int
    right: int
    sign: int  # of the right operand

    @property
    def operands(self) -> tuple[int, int]:
        return self.left, self.right


class Product(NamedTuple):
    """The sum of each operand times its factor."""

    operands: tuple[int, ...]
    factors: tuple[Factors, ...]


Node = Input | Sum | Product


def uniform(value: int) -> Factors:
    return np.array([[value]])


def squeezed(values: Factors) -> Factors:
    """The same values, with length 1 along each axis that they do not vary along."""
    if len(values) > 1 and (values == values[:1]).all():
        values = values[:1]
    if values.shape[1] > 1 and (values == values[:, :1]).all():
        values = values[:, :1]
    return values


def power(values: Factors, exponent: int, modulus: int) -> Factors:
    return np.array([pow(v, exponent, modulus) for v in values.ravel().tolist()]).reshape(values.shape)


@dataclass(eq=False)
class Network:
    """Nodes are numbered in the order that they are computed."""

    modulus: int
    nodes: list[Node] = field(default_factory=list)
    layers: list[int] = field(default_factory=list)  # the layer that each node finishes, counted from 1
    outputs: list[int] = field(default_factory=list)
    layer: int = 0
    # The nodes that are coefficients between two steps: after how many layers, and in which slot.
    coefficients: dict[int, tuple[int, int]] = field(default_factory=dict)

    def _add(self, node: Node) -> int:
        self.nodes.append(node)
        self.layers.append(self.layer)
        return len(self.nodes) - 1

    def input(self, slot: int) -> int:
        self.coefficients[len(self.nodes)] = self.layer, slot
        return self._add(Input(slot))

    def record(self, nodes: Iterable[int], layers: int, first_slot: int) -> None:
        """These are the coefficients of successive slots. One that a step left alone keeps its first name."""
        for slot, node in enumerate(nodes, first_slot):
            self.coefficients.setdefault(node, (layers, slot))

    def sum(self, left: int, right: int, sign: int = 1) -> int:
        return self._add(Sum(left, right, sign))

    def product(self, terms: Terms) -> int:
        factors = tuple(squeezed(factor % self.modulus) for _, factor in terms)
        if all(factor.size == 1 and factor[0, 0] == 1 for factor in factors):
            total = terms[0][0]
            for operand, _ in terms[1:]:
                total = self.sum(total, operand)
            return total
        return self._add(Product(tuple(operand for operand, _ in terms), factors))

    def butterfly(self, base: int, terms: Terms) -> tuple[int, int]:
        """base + product and base - product."""
        offset = self.product(terms)
        return self.sum(base, offset), self.sum(base, offset, -1)

    @property
    def varies(self) -> tuple[bool, bool]:
        """Whether any factor differs from block to block, and from position to position."""
        shapes = [factor.shape for node in self.nodes if isinstance(node, Product) for factor in node.factors]
        return any(shape[0] > 1 for shape in shapes), any(shape[1] > 1 for shape in shapes)


def without_inputs(network: Network, zeros: frozenset[int]) -> Network:
    """The network for groups whose inputs at these slots are zero: what only zeros feed costs nothing."""
    pruned = Network(network.modulus)
    signed: list[tuple[int, int] | None] = []  # each old node as a new one and a sign, or None for zero
    for node, pruned.layer in zip(network.nodes, network.layers, strict=True):
        if isinstance(node, Input):
            signed.append(None if node.slot in zeros else (pruned.input(node.slot), 1))
        elif isinstance(node, Sum):
            left, right = signed[node.left], signed[node.right]
            if left and right:
                signed.append((pruned.sum(left[0], right[0], node.sign * left[1] * right[1]), left[1]))
            else:
                signed.append((right[0], right[1] * node.sign) if right else left)
        else:
            present = ((signed[n], factor) for n, factor in zip(node.operands, node.factors, strict=True))
            terms = [(value[0], factor * value[1]) for value, factor in present if value]
            signed.append((pruned.product(terms), 1) if terms else None)
    for output in network.outputs:
        value = signed[output]
        assert value, "a transform spreads any input over all its outputs"
        pruned.outputs.append(pruned.product([(value[0], uniform(value[1]))]))
    pruned.layer = network.layer
    pruned.record(pruned.outputs, pruned.layer, 0)
    for old, (layers, slot) in network.coefficients.items():
        if (value := signed[old]) and value[1] > 0:
            pruned.record([value[0]], layers, slot)
    return pruned
