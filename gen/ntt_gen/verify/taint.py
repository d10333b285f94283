"""Follows secrets through a run of compiled code, and refuses any that reach its timing.

Each register, flag and byte of memory is either public or secret. The emulator reports each basic block and
the address of each access. Each block is translated once, into a Python function that moves the marks.

Keccak's permutation is most of any scheme's instructions, and it has one path. Once it has been followed on a
secret state, it is run at full speed, and taken to spread secrets over all that it can write.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import unicorn
from unicorn import arm_const

from ntt_gen.errors import CheckError
from ntt_gen.machine.core import Target
from ntt_gen.machine.isa import Kind
from ntt_gen.spec.keccak import STATE_BYTES
from ntt_gen.targets.thumb2.table import ARMV7M, PC
from ntt_gen.verify.emulator import INSTRUCTION_LIMIT, Argument, Emulator, blaming
from ntt_gen.verify.engine import ARENA, STACK, STACK_BYTES, THUMB_STATE, Engine
from ntt_gen.verify.flows import FLAG_NAMES, GE, LOCATIONS, NZ, Flow, flow
from ntt_gen.verify.image import Image
from ntt_gen.verify.instructions import objection

DECLASSIFIER = "ntt_gen_declassify"  # void f(const void *bytes, size_t length)

_WHOLE_WORD = 0b1111
_ONE_CYCLE = (Kind.ALU, Kind.SHIFT)


class Findings(NamedTuple):
    value: int
    buffers: Mapping[str, bytes]
    secret: Mapping[str, int]  # how many bytes of each buffer depend on a secret, on return
    registers: Sequence[str]  # those, and the flags, that depend on a secret on return


class Shadow:
    """The secret bytes of memory: for each aligned word, a bit for each byte."""

    def __init__(self) -> None:
        self.words: dict[int, int] = {}

    def load(self, address: int, size: int) -> int:
        skew = address & 3
        both = self.words.get(address - skew, 0) | self.words.get(address - skew + 4, 0) << 4
        return both >> skew & (1 << size) - 1

    def store(self, address: int, size: int, secret: int) -> None:
        for byte in range(address, address + size):
            marks, bit = self.words.get(byte & ~3, 0), 1 << (byte & 3)
            self.words[byte & ~3] = marks | bit if secret else marks & ~bit

    def mark_words(self, start: int, end: int) -> None:
        self.words.update(dict.fromkeys(range(start, end, 4), _WHOLE_WORD))

    def secret_bytes(self, start: int, end: int) -> list[int]:
        marked = (word for word, marks in self.words.items() if marks and start - 4 < word < end)
        every = (word + k for word in marked for k in range(4) if self.words[word] >> k & 1)
        return sorted(byte for byte in every if start <= byte < end)


class _Block(NamedTuple):
    propagate: Callable[[list[int]], None]  # takes the addresses that the block accessed
    careful: bool  # it has a conditional instruction, or may have a 64-bit access


def _either(locations: Sequence[int]) -> str:
    return " or ".join(f"r[{k}]" for k in dict.fromkeys(locations)) or "0"


def _access(mark: str, found: Flow) -> list[str]:
    general = f"store(at, {found.width}, {mark})" if found.stores else f"{mark} = load(at, {found.width})"
    if found.width < 4:
        return ["at = take()", general]
    # Most accesses are aligned words, so those are spelled out.
    aligned = f"words[at] = {mark} and {_WHOLE_WORD}" if found.stores else f"{mark} = word(at, 0)"
    return ["at = take()", f"if at & 3: {general}", f"else: {aligned}"]


def _scratch(target: Target) -> set[int]:
    """The registers and flags that a called function may leave changed."""
    isa, features = target.core.isa, target.core.features
    found = set(target.registers)
    if target.fpu:
        found.update(range(32, len(isa.registers)))
    if isa is ARMV7M:
        found.update(flag for flag in range(NZ, LOCATIONS) if flag != GE or "dsp" in features)
    return found - isa.preserved


class _Tracker(Engine):
    def __init__(self, image: Image, target: Target, permutations: Mapping[str, int]) -> None:
        super().__init__(image, target.core)
        self.target = target
        self._permutations = {image.symbols[name].address: depth for name, depth in permutations.items()}
        self._followed: set[int] = set()  # those permutations that have had a secret state
        self._plain = Engine(image, target.core)
        self._scratch = _scratch(target)
        self.shadow, self.marks = Shadow(), [0] * LOCATIONS
        self._blocks: dict[int, _Block] = {}
        self._conditions: dict[int, tuple[int, ...]] = {}  # the flags tested, by address in an IT block
        self._current: _Block | None = None
        self._accesses: list[int] = []
        self._ran: set[int] = set()  # the current block's conditional instructions that took effect
        self._careful = False
        declassifier = image.symbols.get(DECLASSIFIER)
        self._declassifier = declassifier.address if declassifier else None
        self.uc.hook_add(unicorn.UC_HOOK_BLOCK, self._on_block)
        self.uc.hook_add(unicorn.UC_HOOK_MEM_READ | unicorn.UC_HOOK_MEM_WRITE, self._on_access)
        # Unicorn calls a code hook only where the condition holds. Data that looks like IT does no harm.
        for section in image.sections:
            if self.thumb and section.executable:
                for at in range(0, len(section.data) - 1, 2):
                    if section.data[at + 1] == 0xBF and section.data[at] & 15:
                        first = section.address + at + 2
                        self.uc.hook_add(
                            unicorn.UC_HOOK_CODE, self._on_conditional, begin=first, end=first + 12
                        )

    def forget(self) -> None:
        self.shadow.words.clear()
        self.marks[:] = [0] * LOCATIONS
        self._accesses.clear()
        self._current = None

    def settle(self) -> None:
        """Account for the block that has just run."""
        if self._current:
            self._current.propagate(self._accesses)
            self._accesses.clear()

    def _on_block(self, _uc: Any, address: int, size: int, _data: object) -> None:
        self.settle()
        if address in self._permutations and self._skipped_permutation(address):
            return
        self._current = self._blocks.get(address) or self._translate(address, size)
        self._careful = self._current.careful
        if self._careful:
            self._ran.clear()
        if address == self._declassifier:
            start, length = (self.register(number) for number in self.core.isa.arguments[:2])
            self.shadow.store(start, length, secret=False)

    def _skipped_permutation(self, entry: int) -> bool:
        isa = self.core.isa
        state, sp = self.register(isa.arguments[0]), self.register(isa.sp)
        is_secret = any(map(self.shadow.words.get, range(state, state + STATE_BYTES, 4)))
        if entry not in self._followed or any(self.marks[k] for k in (isa.arguments[0], isa.link, isa.sp)):
            self._followed.update([entry] * is_secret)
            return False
        self._plain.write(ARENA, self.read(state, STATE_BYTES))
        self._plain.run(entry, {isa.arguments[0]: ARENA, isa.sp: STACK + STACK_BYTES}, limit=0)
        self.write(state, self._plain.read(ARENA, STATE_BYTES))
        if is_secret:
            self.shadow.mark_words(state, state + STATE_BYTES)
        # Even on a public state, it may save the caller's secret registers.
        self.shadow.mark_words(sp - self._permutations[entry], sp)
        for location in self._scratch:
            self.marks[location] = 1
        self._current = None
        self.uc.reg_write(self._pc, self.register(isa.link))
        return True

    def _on_conditional(self, _uc: Any, address: int, _size: int, _data: object) -> None:
        self._ran.add(address)

    def _on_access(self, uc: Any, _access: int, address: int, size: int, _value: int, _data: object) -> None:
        self._accesses.append(address)
        if self._careful:
            self._accesses += [address + 4] * (size == 8)
            # To call this hook Unicorn wrote any IT state back, and it would outlive the IT block.
            uc.reg_write(arm_const.UC_ARM_REG_EPSR, THUMB_STATE)

    def _flow_at(self, address: int) -> Flow:
        try:
            return flow(self.core.isa, self.image.read(address, 4), address in self._conditions)
        except CheckError as error:
            raise CheckError(f"at {self.image.locate(address)}, {error}") from None

    def _translate(self, start: int, size: int) -> _Block:
        lines, careful, address = ["take = iter(accesses).__next__"], False, start
        while address < start + size:
            found = self._flow_at(address)
            lines += self._statements(address, found)
            careful |= address in self._conditions or found.step.instruction.op.feature == "fpu"
            governed = address = address + found.step.size
            for _ in range(found.step.governs):
                self._conditions[governed] = found.tested
                governed += self._flow_at(governed).step.size
        # Were the emulator to report more accesses than the rules expect, marks would go astray.
        lines.append("assert take.__self__.__length_hint__() == 0")
        names: dict[str, Any] = {
            "r": self.marks,
            "words": self.shadow.words,
            "word": self.shadow.words.get,
            "load": self.shadow.load,
            "store": self.shadow.store,
            "ran": self._ran,
            "leak": self._leak,
        }
        exec("\n    ".join(["def propagate(accesses):", *lines]), names)
        block = self._blocks[start] = _Block(names["propagate"], careful)
        return block

    def _statements(self, address: int, found: Flow) -> list[str]:
        instruction, condition = found.step.instruction, self._conditions.get(address)
        if reason := objection(instruction, self.target, constant_time=False):
            raise CheckError(f"`{found.step.text}` at {self.image.locate(address)} {reason}")
        effects = list(self._effects(address, found))
        if condition is None:
            return effects
        # A skipped instruction takes one cycle, so only another such may hang on a secret.
        if instruction.op.kind in _ONE_CYCLE and not found.steering:
            if_secret = "".join(f"r[{k}] = " for k in found.results + found.touched) + "1"
        else:
            if_secret = f"leak({address}, 'runs on a condition that depends on a secret')"
        if_public = [f"    {line}" for line in effects or ["pass"]]
        return [f"if {_either(condition)}: {if_secret}", f"elif {address} in ran:", *if_public]

    def _effects(self, address: int, found: Flow) -> Iterator[str]:
        def public(locations: Sequence[int], fault: str) -> str:
            return f"if {_either(locations)}: leak({address}, '{fault} that depends on a secret')"

        if objection(found.step.instruction, self.target, constant_time=True):
            yield public(found.sources, "takes a time")
        if found.steering:
            yield public(found.steering, "uses an address" if found.moved else "takes a branch")
        for register in found.moved:
            yield from _access(f"r[{register}]", found)
            if self.thumb and register == PC:
                yield public([PC], "takes a branch")
        for flag in found.touched:
            yield f"r[{flag}] = {_either((flag, *found.sources))}"
        if found.results:
            yield "".join(f"r[{k}] = " for k in found.results) + _either(found.sources)

    def _leak(self, address: int, fault: str) -> None:
        raise CheckError(f"`{self._flow_at(address).step.text}` at {self.image.locate(address)} {fault}")


class TaintEmulator(Emulator):
    """`permutations` gives the symbols of Keccak's, each with the bytes of stack that it uses."""

    def __init__(self, image: Image, target: Target, permutations: Mapping[str, int] | None = None) -> None:
        super().__init__(image, target, 10 * INSTRUCTION_LIMIT)
        self._tracker = _Tracker(image, target, permutations or {})

    def check(
        self,
        symbol: str,
        arguments: Sequence[Argument],
        secret: Collection[str],
        public: Mapping[str, slice] | None = None,
        *,
        wiped: bool = True,
    ) -> Findings:
        """As `run`. `secret` names buffers, and `public` the parts of those that are not.

        Raises CheckError if a secret decides a branch, an address, the time of an instruction or the value
        returned, or, with `wiped`, if a byte that depends on one is left on the stack.
        """
        expected = self.run(symbol, arguments)
        with blaming(symbol):
            setup, tracker = self._set_up(symbol, arguments), self._tracker
            regions = {region.name: range(region.start, region.end) for region in setup.regions}
            tracker.forget()
            for name in secret:
                tracker.shadow.store(regions[name].start, len(regions[name]), secret=True)
            for name, part in (public or {}).items():
                tracker.shadow.store(regions[name][part].start, len(regions[name][part]), secret=False)
            self._load(tracker, setup)
            # The run above has shown that the code returns, and counting would slow every hook.
            tracker.run(setup.entry, setup.registers, limit=0)
            tracker.settle()
            if self._collect(tracker, setup) != expected:
                raise CheckError("gives different results with and without the emulator's hooks")
            isa = self.target.core.isa
            if tracker.marks[isa.arguments[0]]:
                raise CheckError("returns a value that depends on a secret")
            left = tracker.shadow.secret_bytes(STACK, STACK + STACK_BYTES)
            if wiped and left:
                top = setup.registers[isa.sp]
                raise CheckError(
                    f"leaves {len(left)} bytes that depend on a secret on the stack, "
                    f"from {top - left[-1]} to {top - left[0]} bytes below the caller's"
                )
            names = {**dict(enumerate(isa.registers)), **{k: f"flag {n}" for k, n in FLAG_NAMES.items()}}
            marked = [names[location] for location, mark in enumerate(tracker.marks) if mark]
            counts = {name: len(tracker.shadow.secret_bytes(r.start, r.stop)) for name, r in regions.items()}
            return Findings(*expected, counts, marked)
