"""An order of a loop is replayed only if it fits."""

import pytest
from msgspec.structs import replace

from kernels.checked import prepared
from ntt_gen.backend.arrangement import Action, Misfit, Step, arranged, parsed, spelled, workload_of
from ntt_gen.backend.body import fitted_body
from ntt_gen.search import best


@pytest.fixture(scope="module")
def case():
    order, contract = prepared(
        modulus=3329, degree=16, layers=4, merge="4", target="cortex-m3", functions="ntt"
    )
    solution = best.search(contract, order.target, order.resolved.strategy)
    (stage,), (loop,) = solution.builder.stages, solution.plan.loops
    body = fitted_body(stage.loop(loop.unroll), loop.tuning)
    return order, contract, solution, body, workload_of(body.instructions, order.target.core.isa.sp)


def without(steps, action):
    return [step for step in steps if step.action is not action]


MISFITS = {
    "work left out": lambda steps: steps[:-1],
    "work done twice": lambda steps: [*steps, steps[-1]],
    "a result used before it is made": lambda steps: [steps[-1], *steps[:-1]],
    "constants never fetched": lambda steps: without(steps, Action.LOAD),
    "reloads of what was never spilled": lambda steps: without(steps, Action.STORE),
    "a value that does not exist": lambda steps: [Step(Action.LOAD, 9999), *steps],
}


@pytest.mark.parametrize("misfit", MISFITS)
def test_an_order_that_does_not_fit_gives_way_to_the_scheduler(case, misfit):
    order, contract, solution, body, workload = case
    steps = MISFITS[misfit](workload.steps)
    with pytest.raises(Misfit):
        arranged(workload, steps, len(body.spare), body.new_slot, body.to_slot, body.from_slot)
    plan = replace(solution.plan, loops=(replace(solution.plan.loops[0], order=spelled(steps)),))
    replayed = best.replay(plan, contract, order.target, order.resolved.strategy)
    assert replayed.function.cycles == solution.function.cycles


def test_an_order_must_fit_the_registers(case):
    *_, body, workload = case
    slots = (body.new_slot, body.to_slot, body.from_slot)
    code, _ = arranged(workload, parsed(spelled(workload.steps)), len(body.spare), *slots)
    assert [instruction.op for instruction in code] == [instruction.op for instruction in body.instructions]
    with pytest.raises(Misfit):
        arranged(workload, workload.steps, len(body.spare) - 3, *slots)
