"""Every row of the instruction tables: LLVM assembles its syntax, the decoder finds the row again, and
Unicorn does what its meaning says."""

import io
import random
import subprocess
import sys
from dataclasses import replace
from itertools import accumulate

import pytest
import unicorn
from elftools.elf.elffile import ELFFile
from unicorn import arm_const, riscv_const

from ntt_gen.errors import CheckError
from ntt_gen.machine.decode import decode, decode_all
from ntt_gen.machine.isa import Instruction, Kind, Shift, bits, shifted
from ntt_gen.targets.riscv.table import RV32IM
from ntt_gen.targets.thumb2.table import ARMV7M, LR, PC, SP

FLAGS = {
    ARMV7M: ["--target=thumbv7em-none-eabihf", "-mcpu=cortex-m4", "-mfpu=fpv4-sp-d16"],
    RV32IM: ["--target=riscv32-unknown-elf", "-march=rv32im", "-mno-relax"],
}
CODE, DATA, MASK = 0x10000, 0x20000, 0xFFFFFFFF
EDGES = (0, 1, MASK, 1 << 31, (1 << 31) - 1, 0x80008000, 0x7FFF7FFF, 0xFFFF, 0x8000)
CONTROL = (Kind.BRANCH, Kind.JUMP, Kind.JUMP_REGISTER)
both = pytest.mark.parametrize("isa", FLAGS, ids=lambda isa: isa.name)


def assemble(isa, lines):
    text = (".syntax unified\n" if isa is ARMV7M else "") + "\n".join(lines) + "\n"
    command = [sys.executable, "-m", "ziglang", "clang", *FLAGS[isa], "-x", "assembler", "-c", "-o", "-", "-"]
    done = subprocess.run(command, input=text.encode(), capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return ELFFile(io.BytesIO(done.stdout)).get_section_by_name(".text").data()


def immediates(isa, op, rng):
    count = sum(f"{{i{k}}}" in op.syntax for k in range(2))
    if count == 2:
        lsb = rng.randrange(32)
        return lsb, rng.randint(1, 32 - lsb)
    if op.kind is Kind.SHIFT:
        choices = range(1, 32)
    elif op.size or op.kind is Kind.JUMP_REGISTER:
        choices = (0, 8, 28, 120, 248) if isa is ARMV7M else (0, 8, -2048, 2044)
    elif isa is RV32IM:
        choices = (0, 1, 0xFFFFF, 0x80000) if op.name in ("lui", "auipc") else (0, -1, 5, -2048, 2047)
    elif op.name in ("movw", "movt", "addw", "subw"):
        choices = (0, 7, 200, 4095, *(0x8001, 0xFFFF) * op.name.startswith("mov"))
    else:
        choices = (0, 7, 200, 0xFF00, 0x00FF00FF, 0xFF000000, 0x80808080)
    return tuple(rng.choice(choices) for _ in range(count))


def sample(isa, op, rng):
    """An instruction of this row, on registers that suit the 16-bit forms half of the time."""
    pool = rng.choice((range(8), (*range(13), LR))) if isa is ARMV7M else (0, 1, *range(3, 32))
    if op.kind is Kind.STORE_MULTIPLE:
        return Instruction(op, src=tuple(sorted(rng.sample(pool, rng.randint(1, 6)))))
    if op.kind is Kind.LOAD_MULTIPLE:
        return Instruction(op, dst=tuple(sorted(rng.sample(pool, rng.randint(1, 6)))))
    if op.feature == "fpu":
        pair = rng.sample([rng.choice(pool), rng.randrange(32, 64)], 2)
        return Instruction(op, (pair[0],), (pair[1],))
    registers = rng.sample([r for r in pool if r or isa is ARMV7M], 6)
    dst = tuple(registers.pop() for k in range(2) if f"{{d{k}}}" in op.syntax)
    src = dst[: op.tied] + tuple(registers.pop() for k in range(4) if f"{{s{k}}}" in op.syntax)
    if op.meaning and len(dst) == 1 and src and rng.random() < 0.5 and op.name != "muls":
        src = (dst[0], *src[1:])
    elif isa is RV32IM and op.meaning and src and rng.random() < 0.5:
        src = rng.choice([(0, *src[1:]), (*src[:-1], 0)])
    if op.name == "muls":
        dst, src = (1,), (2, 1)
    if op.writeback:
        dst += src[-1:]
    if op.name == "bl":
        dst = (LR,)
    shift = None
    if op.name.startswith("pkh"):
        shift = Shift("lsl" if op.name == "pkhbt" else "asr", rng.choice((16, rng.randint(1, 31))))
    elif "{shift}" in op.syntax and rng.random() < 0.5:
        shift = Shift(rng.choice(("lsl", "lsr", "asr", "ror")), rng.randint(1, 31))
    return Instruction(op, dst, src, immediates(isa, op, rng), shift, narrow=op.always_narrow)


@pytest.fixture(scope="module", params=FLAGS, ids=lambda isa: isa.name)
def program(request):
    """The ISA, and for each sample: the instruction, its encoding and the distance to its label."""
    isa, rng = request.param, random.Random(5)
    rows = [op for op in isa.ops.values() if not op.name.endswith("_symbol")]
    samples = [sample(isa, op, rng) for op in rows for _ in range(24)]
    samples += [replace(each, narrow=True) for each in samples if isa.narrow_syntax(each)]
    targets = [min(k + rng.choice((-16, 2, 100)), len(samples) - 1) for k in range(len(samples))]
    code = assemble(isa, [f".L{k}: " + isa.text(each, f".L{targets[k]}") for k, each in enumerate(samples)])
    at = list(accumulate((2 if each.narrow else 4 for each in samples), initial=0))
    assert at[-1] == len(code)
    return isa, [(each, code[at[k] : at[k + 1]], at[targets[k]] - at[k]) for k, each in enumerate(samples)]


class Machine:
    def __init__(self, isa):
        self.thumb = isa is ARMV7M
        if self.thumb:
            self.engine = unicorn.Uc(unicorn.UC_ARCH_ARM, unicorn.UC_MODE_THUMB)
            self.engine.ctl_set_cpu_model(arm_const.UC_CPU_ARM_CORTEX_M4)
            names = {k: name.upper() for k, name in enumerate(isa.registers) if name and k != PC}
            self.ids = {k: getattr(arm_const, "UC_ARM_REG_" + name) for k, name in names.items()}
        else:
            self.engine = unicorn.Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32)
            self.ids = {k: riscv_const.UC_RISCV_REG_X0 + k for k in range(1, 32)}
        self.engine.mem_map(CODE, 0x10000)
        self.engine.mem_map(DATA, 0x2000)
        self.at = CODE + 0x100

    def step(self, encoding, registers, flags=0):
        """The registers, the flags and the distance that pc moved, after one instruction."""
        self.at += 8  # Unicorn would run a stale translation of rewritten code
        self.engine.mem_write(self.at, encoding)
        for number, identity in self.ids.items():
            self.engine.reg_write(identity, registers[number])
        if self.thumb:
            self.engine.reg_write(arm_const.UC_ARM_REG_APSR_NZCV, flags << 28)
        self.engine.emu_start(self.at + self.thumb, 0, count=1)
        after = registers | {k: self.engine.reg_read(identity) for k, identity in self.ids.items()}
        if not self.thumb:
            return after, flags, self.engine.reg_read(riscv_const.UC_RISCV_REG_PC) - self.at
        flags = self.engine.reg_read(arm_const.UC_ARM_REG_APSR_NZCV) >> 28
        return after, flags, self.engine.reg_read(arm_const.UC_ARM_REG_PC) - self.at


def random_registers(machine, rng):
    return {0: 0} | {k: rng.choice((rng.getrandbits(32), rng.choice(EDGES))) for k in machine.ids}


def computed(instruction, registers, here):
    values = [registers[r] for r in instruction.src]
    if instruction.shift:
        values[-1] = shifted(values[-1], instruction.shift) & MASK
    result = instruction.op.meaning(*values, *instruction.imm, *[here] * instruction.op.relative)
    results = result if isinstance(result, tuple) else (result,)
    return registers | {r: value & MASK for r, value in zip(instruction.dst, results, strict=False)}


def test_decoding_gives_the_instruction_back(program):
    isa, samples = program
    for instruction, encoding, distance in samples:
        decoded = decode(isa, encoding)
        back = decoded.instruction
        assert (decoded.size, back.narrow) == (len(encoding), instruction.narrow)
        assert decoded.jump == (distance if "{symbol}" in instruction.op.syntax else None)
        assert (back.dst, sorted(back.src), back.shift) == (
            instruction.dst,
            sorted(instruction.src),
            instruction.shift,
        )
        assert [n & MASK for n in back.imm] == [n & MASK for n in instruction.imm]
        if not instruction.narrow:  # rows such as addw and add_imm share a 16-bit form
            assert (back.op, back.src) == (instruction.op, instruction.src)


def test_meanings_and_flags_agree_with_unicorn(program):
    isa, samples = program
    machine, rng = Machine(isa), random.Random(1)
    for instruction, encoding, _ in samples:
        if instruction.op.meaning is None or instruction.op.kind in CONTROL:
            continue
        decoded, before = decode(isa, encoding), random_registers(machine, rng)
        after, flags, _ = machine.step(encoding, before, flags=0b1100)  # no result is negative and zero
        assert after == computed(instruction, before, machine.at), decoded.text
        assert after == computed(decoded.instruction, before, machine.at), decoded.text
        assert decoded.sets_flags == (flags != 0b1100), decoded.text


def test_loads_and_stores_agree_with_unicorn(program):
    isa, samples = program
    machine, rng = Machine(isa), random.Random(2)
    for instruction, encoding, _ in samples:
        op = instruction.op
        if not op.size:
            continue
        registers, memory = random_registers(machine, rng), bytearray(rng.randbytes(0x2000))
        loads = op.kind in (Kind.LOAD, Kind.LOAD_DOUBLE, Kind.LOAD_MULTIPLE)
        if "{list}" in op.syntax:
            base, moved = SP, instruction.dst or instruction.src
            step = 4 * len(moved) * (1 if loads else -1)
            offset = min(step, 0)
        else:
            base = instruction.src[-1]
            moved = instruction.dst[: op.outputs - op.writeback] if loads else instruction.src[:-1]
            step, offset = (instruction.imm[0], 0) if op.writeback else (0, instruction.imm[0])
        registers[base] = DATA + 0x1000
        machine.engine.mem_write(DATA, bytes(memory))
        expected = registers | {base: registers[base] + step}
        width = min(op.size, 4)
        for k, register in enumerate(moved):
            span = slice(0x1000 + offset + 4 * k, 0x1000 + offset + 4 * k + width)
            if loads:
                expected[register] = int.from_bytes(memory[span], "little", signed=op.signed) & MASK
            else:
                memory[span] = bits(registers[register], 0, 8 * width, False).to_bytes(width, "little")
        assert machine.step(encoding, registers)[0] == expected, op.name
        assert machine.engine.mem_read(DATA, 0x2000) == memory, op.name


@both
def test_symbol_rows_assemble_to_their_plain_rows(isa):
    rows = [op for op in isa.ops.values() if op.name.endswith("_symbol")]
    lines = [f"at_{op.name}: " + isa.text(Instruction(op, (5,), (5,)), "table") for op in rows]
    code = assemble(isa, [line.replace("%pcrel_lo(table", "%pcrel_lo(at_auipc_symbol") for line in lines])
    names = [decoded.instruction.op.name for decoded in decode_all(isa, code).values()]
    assert names == [op.name.split("_")[0] for op in rows]


@pytest.mark.parametrize(
    ("isa", "lines"),
    [
        (
            ARMV7M,
            [
                "sdiv r0, r1, r2",
                "ldr r0, [pc, #8]",
                "mov pc, r0",
                "adcs r0, r1",
                "cbz r0, 1f; nop; nop; 1:",
                "svc #0",
            ],
        ),
        (ARMV7M, ["ldr r0, [r1, #4]!", "lsls r0, r1", "muls r0, r1, r0; .short 0xbf08", ".short 0xf000"]),
        (RV32IM, ["div a0, a1, a2", "remu a0, a1, a2", "ecall", "fence", ".short 0x0505", ".word 0"]),
    ],
)
def test_other_instructions_are_refused(isa, lines):
    for line in lines:
        with pytest.raises(CheckError, match="instruction"):
            decode_all(isa, assemble(isa, [line]))
