"""The papers' counts of lazy reductions, from the bounds that the generator itself plans with."""

import pytest

from ntt_gen.algebra.passes import Twist
from ntt_gen.backend.ir import Buffer
from ntt_gen.kernels.modular.toolbox import toolbox_for
from ntt_gen.kernels.ntt.transform import PassPlan, Progress, Task, build_pass
from ntt_gen.kernels.stage import Port, Unfit
from ntt_gen.machine.core import Target, cores
from ntt_gen.spec.interval import INT16, Interval
from ntt_gen.spec.ring import Domain, Ring

ML_KEM = Domain(Ring(3329, 256), (2,) * 7, 17)


def passes(merge, bound, twist=None, limit=INT16):
    """Plain radix-2 butterflies with alpha = 3, as in the papers. No twist is the forward transform."""
    array = Port(Buffer(0), 16)
    toolbox = toolbox_for(Target(cores()["cortex-m3"]), 3329, 3)
    task = Task(toolbox, ML_KEM, twist is not None, Interval.within(bound), limit, array, array, array)
    built, progress = [], Progress(0, task.accepts)
    for k, depth in enumerate(merge, 1):
        settles = twist is Twist.LATER and k == len(merge)
        plan = PassPlan((1,) * depth, twist=Twist.PASS if settles else twist or Twist.STEP)
        built.append(build_pass(task, plan, progress))
        progress = built[-1].after
    return built


def reductions(built):
    return sum(len(p.placement.reductions) * p.span.blocks * p.span.positions for p in built)


@pytest.mark.parametrize("merge", [(3, 3, 1), (3, 1, 3), (4, 3), (1,) * 7])
def test_the_forward_transform_needs_no_reduction(merge):
    built = passes(merge, 3328)
    assert reductions(built) == 0
    assert built[-1].after.range == Interval.within(3328 + 7 * 1664)


def test_the_forward_transform_reduces_from_the_first_input_that_would_overflow():
    assert reductions(passes((4, 3), 21119)) == 0
    assert reductions(passes((4, 3), 21120)) > 0


@pytest.mark.parametrize(("rank", "count"), [(1, 0), (2, 0), (3, 32), (4, 32)])
@pytest.mark.parametrize(("merge", "twist"), [((3, 4), Twist.STEP), ((3, 1, 3), Twist.LATER)])
def test_the_inverse_needs_at_most_32(rank, count, merge, twist):
    assert reductions(passes(merge, rank * 1664, twist)) == count


def test_only_rank_4_needs_3_1_3_in_place_of_3_3_1():
    assert reductions(passes((3, 3, 1), 3 * 1664, Twist.LATER)) == 32
    assert reductions(passes((3, 3, 1), 4 * 1664, Twist.LATER)) > 32


def test_each_coefficient_has_its_own_bound():
    (first, _) = passes((3, 4), 1664, Twist.STEP)
    bounds = [first.placement.ranges[node].high for node in first.network.outputs]
    assert bounds == [8 * 1664, 4 * 1664, 2 * 1664, 2 * 1664, 1664, 1664, 1664, 1664]


def test_a_limit_that_no_reduction_reaches_is_refused():
    with pytest.raises(Unfit):
        passes((4, 3), 3328, limit=Interval.within(1000))
