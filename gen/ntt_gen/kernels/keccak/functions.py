"""Picks the form of each function for a target and a goal."""

from functools import cache

from ntt_gen.backend.listing import Function
from ntt_gen.errors import InputError
from ntt_gen.kernels.keccak.compact import small_permutation
from ntt_gen.kernels.keccak.permutation import fast_permutation
from ntt_gen.kernels.keccak.plan import plans_for, rotates_for_free
from ntt_gen.kernels.keccak.stretches import loop_registers
from ntt_gen.kernels.keccak.transfer import fewest_registers
from ntt_gen.machine.core import Target
from ntt_gen.spec.keccak import Layout
from ntt_gen.spec.strategy import Goal


def require_registers(target: Target) -> None:
    spare = len(target.core.isa.allocatable) - fewest_registers(target)
    if len(target.reserved) > spare:
        raise InputError(
            f"Keccak on {target.core.name} can leave at most {spare} registers alone, "
            f"and --reserve names {len(target.reserved)}"
        )


@cache
def permutation(target: Target, goal: Goal, rounds: int) -> Function:
    """On the interleaved state. The small form needs no plan, so it serves a core that none suits."""
    return _planned(target, goal, Layout.INTERLEAVED, rounds) or small_permutation(target, rounds)


@cache
def plain_permutation(target: Target, goal: Goal, rounds: int) -> Function | None:
    """Straight on plain lanes, on the cores where that beats interleaving them and back."""
    return None if rotates_for_free(target) else _planned(target, goal, Layout.PLAIN, rounds)


def _planned(target: Target, goal: Goal, layout: Layout, rounds: int) -> Function | None:
    plans = plans_for(target, layout, loop_registers(target)) if goal is Goal.SPEED else []
    versions = (fast_permutation(target, plan, rounds) for plan in plans)
    return min(versions, key=lambda function: function.cycles, default=None)
