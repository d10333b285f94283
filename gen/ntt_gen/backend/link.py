"""Puts loops in a function.

The frame holds, from sp up: the loops' slots, the arguments that outlive their registers, a counter for
each repeat, and the scratch.
"""

from collections.abc import Sequence

from ntt_gen.backend.body import Body
from ntt_gen.backend.frame import cycles, finish
from ntt_gen.backend.ir import Kernel
from ntt_gen.backend.listing import Comment, Function, Label, Line, Table
from ntt_gen.backend.loops import Nest, nest
from ntt_gen.backend.selector import control_for
from ntt_gen.machine.core import Target
from ntt_gen.spec.strategy import Goal


class _Linker:
    def __init__(self, target: Target, kernel: Kernel, bodies: Sequence[Body]) -> None:
        self.target, self.kernel, self.bodies = target, kernel, bodies
        self.control, self.isa = control_for(target), target.core.isa
        self.nests: list[Nest] = []
        self.tables: list[Table] = []
        for body in bodies:
            self.nests.append(nest(body, f"loop{len(self.nests) + 1}", self.tables))
            if (table := self.nests[-1].table) and table not in self.tables:
                self.tables.append(table)
        self.needs = [
            {p.buffer.argument for p in b.loop.pointers if p.buffer.argument is not None} for b in bodies
        ]
        # An argument stays in its register for as long as every loop uses it, and no repeat moves it.
        self.displaced = sorted(
            {
                a
                for k, later in enumerate(self.needs)
                for a in later
                if kernel.repeats or any(a not in n for n in self.needs[:k])
            }
        )
        slots = max(code.local_bytes for code in self.nests)
        self.kept = {argument: slots + 4 * k for k, argument in enumerate(self.displaced)}
        self.counters = [slots + 4 * (len(self.kept) + k) for k in range(len(kernel.repeats))]
        self.scratch = slots + 4 * (len(self.kept) + len(self.counters))
        self.lines: list[Line] = [
            self.control.store_slot(self.isa.arguments[a], at) for a, at in self.kept.items()
        ]
        self.cycles = len(self.lines)
        # For each argument that is still in its register: how far that has moved.
        self.ahead = {} if kernel.repeats else dict.fromkeys(self.needs[0], 0)

    def add(self, lines: Sequence[Line], rounds: int) -> None:
        self.lines += lines
        self.cycles += rounds * cycles(self.target, lines)

    def pointers(self, index: int) -> list[Line]:
        body, control, arguments = self.bodies[index], self.control, self.isa.arguments
        spare, other = body.spare[:2]
        lines: list[Line] = [
            control.load_slot(arguments[a], self.kept[a]) for a in sorted(self.needs[index] - set(self.ahead))
        ]
        ahead = {}
        # Last first: an argument's own register moves only after its other pointers are derived from it.
        for pointer, register, moved in reversed(
            list(zip(body.loop.pointers, body.pointers, self.nests[index].moved, strict=False))
        ):
            argument, start = pointer.buffer.argument, pointer.buffer.start
            if argument is None:
                lines += control.offset(register, self.isa.sp, self.scratch + start, spare)
            else:
                lines += control.offset(
                    register, arguments[argument], start - self.ahead.get(argument, 0), spare
                )
                ahead[argument] = start + moved
            for repeat, step in pointer.buffer.steps:
                lines += [control.load_slot(spare, self.counters[repeat]), *control.constant(other, step)]
                lines += [control.multiply(spare, spare, other), control.add(register, register, spare)]
        self.ahead = {} if self.kernel.repeats else ahead
        return lines

    def loops(self) -> None:
        control, kernel = self.control, self.kernel
        counter, limit = self.target.registers[:2]  # every register is free between the loops of a repeat
        starts: dict[int, int] = {}
        for index, (body, code) in enumerate(zip(self.bodies, self.nests, strict=True)):
            rounds = kernel.rounds(index)
            for number, repeat in enumerate(kernel.repeats):
                if repeat.first == index:
                    self.add(
                        [*control.constant(counter, 0), control.store_slot(counter, self.counters[number])], 1
                    )
                    starts[number] = len(self.lines)
                    self.lines.append(Label(f"repeat{number + 1}"))
            self.add([Comment(body.loop.title), *self.pointers(index)], rounds)
            self.lines += code.lines
            self.cycles += rounds * code.cycles
            for number, repeat in reversed(list(enumerate(kernel.repeats))):
                if repeat.stop == index + 1:
                    slot, distance = self.counters[number], 4 * (len(self.lines) - starts[number] + 8)
                    step = [control.load_slot(counter, slot), *control.constant(limit, repeat.rounds)]
                    step += [*control.offset(counter, counter, 1, limit), control.store_slot(counter, slot)]
                    self.add(
                        [*step, *control.repeat(f"repeat{number + 1}", counter, limit, distance)], rounds
                    )
                    rounds //= repeat.rounds


def link(target: Target, kernel: Kernel, bodies: Sequence[Body], goal: Goal) -> Function:
    linker = _Linker(target, kernel, bodies)
    linker.loops()
    if kernel.returns:
        control, result = linker.control, linker.isa.arguments[0]
        address = control.offset(result, linker.isa.sp, linker.scratch + kernel.returns.start, result)
        linker.add([*address, control.load(result, result, 0, None)], 1)
    local_bytes = linker.scratch + kernel.scratch_bytes
    return finish(target, linker.lines, local_bytes, goal, linker.tables, linker.cycles, kernel.notes)
