"""Emits a placed network for one group of coefficients."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from ntt_gen.algebra.network import Factors, Input, Network, Product, Sum
from ntt_gen.backend.selector import Selector
from ntt_gen.kernels.ntt.placement import Placement
from ntt_gen.kernels.ntt.styles import Held, Operands, Style
from ntt_gen.kernels.stage import Cell


def _butterflies(network: Network, placement: Placement) -> dict[int, tuple[int, int]]:
    """The products that are only added to and taken from one base, with the nodes of those two sums."""
    users = defaultdict(list)
    for index, node in enumerate(network.nodes):
        if not isinstance(node, Input):
            for operand in (node.left, node.right) if isinstance(node, Sum) else node.operands:
                users[operand].append(index)
    found = {}
    touched = {*network.outputs, *placement.reductions, *placement.biases}
    for index, node in enumerate(network.nodes):
        if isinstance(node, Product) and index not in touched and len(users[index]) == 2:
            plus, minus = (network.nodes[user] for user in users[index])
            if isinstance(plus, Sum) and (plus, minus) == (
                Sum(plus.left, index, 1),
                Sum(plus.left, index, -1),
            ):
                found[index] = users[index][0], users[index][1]
    return found


class GroupEmitter:
    """Loads come as late and stores as early as they can, which keeps few registers in use."""

    def __init__(self, network: Network, style: Style, placement: Placement) -> None:
        self.network, self.style, self.placement = network, style, placement
        self.butterflies = _butterflies(network, placement)

    def emit(
        self,
        select: Selector,
        pick: Callable[[Factors], Factors],
        sources: Sequence[Cell | int],
        results: Sequence[Cell],
        store: Callable[[Selector, Held, Cell], None],
    ) -> None:
        """A source may be a register. `pick` narrows a factor to the groups that this copy serves."""
        network, style, placement = self.network, self.style, self.placement
        values: dict[int, Held] = {}
        results_of = defaultdict(list)
        for output, cell in zip(network.outputs, results, strict=True):
            results_of[output].append(cell)

        def keep(index: int, value: Held) -> None:
            values[index] = value
            for cell in results_of[index]:
                store(select, value, cell)

        def define(index: int, value: Held) -> None:
            bias = placement.biases.get(index, 0)
            if reduction := placement.reductions.get(index):
                value = style.reduced(select, value, reduction, bias)
                select.block.note(f"reduce {placement.computed[index]} to {value.range}")
            elif bias:
                value = style.moved(select, value, bias)
                select.block.note(f"move to {value.range}")
            keep(index, value)

        def get(index: int) -> Held:
            node = network.nodes[index]
            if index not in values and isinstance(node, Input):
                source, span = sources[node.slot], placement.computed[index]
                define(index, Held(span, source) if isinstance(source, int) else Held(span, cell=source))
            return values[index]

        def operands(index: int) -> Operands:
            node = network.nodes[index]
            assert isinstance(node, Product)
            return [(get(n), pick(factor)) for n, factor in zip(node.operands, node.factors, strict=True)]

        for index, node in enumerate(network.nodes):
            if isinstance(node, Input) or index in values or index in self.butterflies:
                continue
            computed = placement.computed[index]
            if isinstance(node, Product):
                exact = index in placement.exact
                if index in placement.biases and index not in placement.reductions:
                    keep(
                        index,
                        style.biased_product(
                            select, operands(index), exact, computed, placement.biases[index]
                        ),
                    )
                else:
                    define(index, style.product(select, operands(index), exact, computed))
            elif node.right in self.butterflies:
                terms, base = operands(node.right), get(node.left)
                registers = style.butterfly(select, base, terms, node.right in placement.exact)
                pair = self.butterflies[node.right]
                both = computed.hull(placement.computed[pair[1]])
                select.block.note(f"layer {network.layers[index]} butterfly, in {both}")
                for output, register in zip(pair, registers, strict=True):
                    define(output, Held(placement.computed[output], register, excess=base.excess))
            else:
                total = style.add(select, get(node.left), get(node.right), node.sign, computed)
                if node.sign < 0:
                    select.block.note(f"layer {network.layers[index]} difference, in {computed}")
                define(index, total)
        for output in network.outputs:
            get(output)  # an input that is also an output, where the others are zero
