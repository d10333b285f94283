"""The fast permutation: its stretches as instructions on physical registers, and the loop around them."""

from collections.abc import Mapping, Sequence

from ntt_gen.backend import frame
from ntt_gen.backend.assign import assign
from ntt_gen.backend.cyclic import close_loop, parallel_move
from ntt_gen.backend.listing import Comment, Function, Label, Line
from ntt_gen.backend.schedule import schedule
from ntt_gen.backend.selector import control_for
from ntt_gen.kernels.keccak import counter
from ntt_gen.kernels.keccak.frames import repeating_frames, upright_frames
from ntt_gen.kernels.keccak.lowering import Home, Lowering, legend
from ntt_gen.kernels.keccak.model import PARITIES, TABLE
from ntt_gen.kernels.keccak.plan import Plan, rotates_for_free
from ntt_gen.kernels.keccak.steps import Value, computed
from ntt_gen.kernels.keccak.stretches import Stretch, Stretches
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Instruction
from ntt_gen.spec.keccak import STATE_BYTES
from ntt_gen.spec.strategy import Goal

# After the counter's slots: the caller's pointer while a peeled loop runs, or else the copy of the state.
_STATE_SLOT = counter.COUNTER_BYTES


def fast_permutation(target: Target, plan: Plan, count: int) -> Function:
    """`count` is even."""
    return _Builder(target, plan).function(count)


class _Builder:
    def __init__(self, target: Target, plan: Plan) -> None:
        self.target, self.plan, self.control = target, plan, control_for(target)
        self.stretches = Stretches(target, plan)
        self.peeled = self.stretches.peeled
        self.pointers = target.core.isa.arguments[: 1 if self.peeled else 2]
        self.pool = [register for register in target.registers if register not in self.pointers]
        self.frames = repeating_frames(self.stretches.graph) if rotates_for_free(target) else {}
        self.first_slot = _STATE_SLOT + (4 if self.peeled else STATE_BYTES)

    def function(self, count: int) -> Function:
        target, control, stretches = self.target, self.control, self.stretches
        way_in, registers = self._code(Stretch.IN, self.pool, ())
        loop = self._loop(registers)
        way_out, _ = self._code(Stretch.OUT, self.pool, registers)
        looped = count - 2 * self.peeled
        lines = counter.start_counting(target, self.pool, looped)
        if self.peeled:
            lines += [control.store_slot(self.pointers[0], _STATE_SLOT), Comment("The first round.")]
            after: list[Line] = [Comment("The last round."), control.load_slot(self.pointers[0], _STATE_SLOT)]
        else:
            lines += control.offset(self.pointers[1], target.core.isa.sp, _STATE_SLOT, self.pool[0])
            lines += [Comment("The first parities.")]
            after = [Comment("The words that are still in registers, or complemented.")]
        lines += [*way_in, Comment(f"{looped} rounds, {stretches.unroll} at a time."), Label(counter.LOOP)]
        lines += [*loop, *after, *way_out]
        cycles = frame.cycles(target, lines) + (looped // stretches.unroll - 1) * frame.cycles(target, loop)
        local_bytes = self.first_slot + 4 * stretches.slot_count
        table = counter.constant_table(self.plan.layout, count)
        notes = self._notes([*way_in, *loop, *way_out])
        return frame.finish(target, lines, local_bytes, Goal.SPEED, [table], cycles, notes)

    def _loop(self, registers: Sequence[int]) -> list[Line]:
        """`registers` hold the values that each iteration hands on."""
        pool = self.target.registers if self.peeled else self.pool
        body, ends = self._code(Stretch.LOOP, pool, registers)
        body, moves = close_loop(body, pool, dict(zip(registers, ends, strict=True)))
        free = [register for register in pool if register not in registers]
        body += parallel_move(self.control, moves, free[0])
        swapping = () if self.peeled else self.pointers
        return [*body, *counter.next_iteration(self.target, free, self.stretches.unroll, body, swapping)]

    def _code(
        self, stretch: Stretch, pool: Sequence[int], registers: Sequence[int]
    ) -> tuple[list[Instruction], list[int]]:
        """The stretch, from the registers that the loop's values arrive in, and where it leaves them."""
        stretches, carried = self.stretches, self.stretches.carried
        arriving = () if stretch is Stretch.IN else (*carried.in_registers, *carried.in_memory)
        lowering = Lowering(
            self.target,
            stretches.rounds[stretch],
            lambda value: self._home(stretch, value),
            first_round=1 - self.peeled,
            frames={value: self.frames.get(value.name, 0) for value in arriving},
            wanted=self._wanted_frames(stretch),
        )
        lowering.names = {value: lowering.fresh() for value in arriving[: len(registers)]}
        live_in = dict(zip(lowering.names.values(), registers, strict=True))
        lowering.run(stretches.steps[stretch])
        leaving = () if stretch is Stretch.OUT else carried.in_registers
        live_out = [lowering.names[stretches.leaving(stretch, value)] for value in leaving]
        code = lowering.instructions
        if stretch not in stretches.planned:
            code = schedule(code, self.target.core, len(pool), 0, live_in, live_out)
        code, homes = assign(code, pool, live_in, live_out)
        return code, [homes[name] for name in live_out]

    def _home(self, stretch: Stretch, value: Value) -> Home:
        sp = self.target.core.isa.sp
        if value.name == TABLE:
            return Home(sp, counter.TABLE_SLOT, "stack")
        if found := self.stretches.in_state(stretch, value):
            copy, offset = found
            return Home(self.pointers[copy], offset, f"state {copy}")
        return Home(sp, self.first_slot + 4 * self.stretches.slot(stretch, value), "stack")

    def _wanted_frames(self, stretch: Stretch) -> Mapping[Value, int]:
        if not self.frames:
            return {}
        if stretch is Stretch.OUT:
            return {Value(name, 1): turn for name, turn in upright_frames(self.stretches.graph).items()}
        # The first parities stay as they come: theta's words are the fewest to rotate into the loop's frames.
        return {
            value: self.frames[value.name]
            for value in computed(self.stretches.steps[stretch])
            if value.name in self.frames and (value.name[0] not in PARITIES or value.round > 0)
        }

    def _notes(self, code: Sequence[Line]) -> list[str]:
        notes = [legend(code)]
        if self.frames:
            notes.append("Words stay rotated until the last round: each use folds in its own rotation.")
        if self.plan.complemented:
            notes.append(f"Complemented between rounds, to save NOTs: {' '.join(self.plan.complemented)}.")
        return notes
