"""Gives a function of a ring the smaller of the two fallbacks for arrays that are not word-aligned."""

from collections.abc import Collection
from contextlib import suppress

from ntt_gen.backend.alignment import WORD, Copy, dispatched, through_copies
from ntt_gen.backend.body import OutOfReach, Tuning, compile_body
from ntt_gen.backend.link import link
from ntt_gen.backend.listing import Function
from ntt_gen.backend.selector.moves import round_up
from ntt_gen.kernels.builder import Builder
from ntt_gen.spec.contract import Contract
from ntt_gen.spec.strategy import Goal


def for_any_alignment(builder: Builder, fast: Function) -> Function:
    """`fast` is the builder's stages, linked. They take every array to be word-aligned."""
    contract, target, count = builder.contract, builder.target, len(builder.contract.arrays)
    doubtful = [k for k, array in enumerate(contract.arrays) if max(contract.align, array.bits // 8) < WORD]
    if not doubtful:
        return fast
    loops = [stage.loop(1) for stage in builder.stages]
    tested = [k for k in doubtful if any(k in loop.moved_by_words for loop in loops)]
    if not tested:
        return fast

    def with_fallback(fallback: Function) -> Function:
        return dispatched(target, count, tested, fast, fallback)

    versions = [with_fallback(through_copies(target, count, _copies(contract, tested), fast))]
    # A second body of whole passes is seldom the smaller, and is slow to compile.
    least_bytes = WORD * sum(len(loop.instructions) for loop in loops)
    if _price(fast) + least_bytes < _price(versions[0]):
        with suppress(OutOfReach):
            versions.append(with_fallback(_by_halves(builder, tested)))
    return min(versions, key=_price)


def _price(function: Function) -> int:
    """RAM is scarcer than flash, but all functions share one stack. So their bytes count alike."""
    return function.code_bytes + function.table_bytes + function.stack_bytes


def _by_halves(builder: Builder, misaligned: Collection[int]) -> Function:
    bodies = [compile_body(stage.loop(1, misaligned), Tuning()) for stage in builder.stages]
    return link(builder.target, builder.kernel, bodies, Goal.SIZE)


def _copies(contract: Contract, arguments: Collection[int]) -> list[Copy]:
    """The result takes the place of an input's copy, if the contract lets it be that input."""
    copies: list[Copy] = []
    end = 0
    for number in sorted(arguments, reverse=True):
        array = contract.arrays[number]
        size = array.length * array.bits // 8
        aliases = (c for c in copies if contract.arrays[c.argument].name in contract.aliases)
        shared = next((copy for copy in aliases if number == 0 and copy.size >= size), None)
        copies.append(Copy(number, size, shared.start if shared else end, is_read=array.accepts is not None))
        if not shared:
            end += round_up(size, WORD)
    return copies
