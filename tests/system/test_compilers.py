"""Default outputs under old and new compilers, with the flags that firmware really uses."""

import os
import shlex
import subprocess
import sys
from functools import cache
from importlib.resources import files

import pytest
from elftools.elf.constants import P_FLAGS
from elftools.elf.elffile import ELFFile

from ntt_gen.cli import run

NEW_GCC = os.environ["NTT_GEN_NEW_GCC"] + "/usr/bin/"  # where .ci/new-gcc.sh put it
NEW_CLANG = f"{sys.executable} -m ziglang clang -isystem {files('ziglang')}/lib/include"
NEWLIB = (
    "-isystem /usr/include/newlib"  # GCC for RISC-V comes with no C library, whose stdint.h its own includes
)
CORTEX_M = [
    "arm-linux-gnueabi-gcc-11 -mthumb",
    "arm-none-eabi-gcc",
    f"{NEW_GCC}arm-none-eabi-gcc",
    "clang-14 --target=arm-none-eabi",
    f"{NEW_CLANG} --target=arm-none-eabi",
]
RISCV = [
    "riscv64-unknown-elf-gcc",
    f"{NEW_GCC}riscv64-unknown-elf-gcc",
    "clang-14 --target=riscv32-unknown-elf",
    f"{NEW_CLANG} --target=riscv32-unknown-elf",
]
COMPILERS = {
    "cortex-m3": [f"{compiler} -mcpu=cortex-m3" for compiler in CORTEX_M],
    "cortex-m4": [f"{compiler} -mcpu=cortex-m4" for compiler in CORTEX_M],
    "rv32im": [f"{compiler} -march=rv32imac -mabi=ilp32" for compiler in RISCV],
}
RING, KECCAK, KEM, DSA = "--params ml-kem", "keccak", "scheme ml-kem-512", "scheme ml-dsa-44"
BTI = bytes.fromhex("aff30f80")


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    @cache
    def folder(product, target):
        out = tmp_path_factory.mktemp("out")
        assert run([*product.split(), "--target", target, "--prefix", "p", "--out", str(out)]) == 0
        return out

    return folder


def shell(command, folder):
    done = subprocess.run(shlex.split(command), cwd=folder, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), command


def sources(folder, pattern="*.[Sc]"):
    return " ".join(str(path) for path in sorted(folder.glob(pattern)))


@pytest.mark.parametrize("target", COMPILERS)
@pytest.mark.parametrize("product", [RING, KECCAK, KEM, DSA])
def test_every_compiler_builds_it_without_a_warning(generated, product, target, tmp_path):
    units = sources(generated(product, target))
    for compiler in COMPILERS[target]:
        shell(f"{compiler} -Wall -Wextra {NEWLIB} -c {units}", tmp_path)


@pytest.mark.parametrize(
    ("product", "target", "toolchain", "flags"),
    [
        (KEM, "rv32im", "riscv64-unknown-elf-", "-march=rv32imac -Os -msave-restore"),
        (KEM, "rv32im", f"{NEW_GCC}riscv64-unknown-elf-", "-march=rv32imac -flto -fstack-protector-strong"),
        (KEM, "cortex-m4", f"{NEW_GCC}arm-none-eabi-", "-Os -flto -fstack-protector-strong"),
        (KEM, "cortex-m3", "clang-14", "-flto -fstack-protector-strong"),
        (DSA, "cortex-m4", "arm-none-eabi-", "-flto -fstack-protector-strong"),
        (KECCAK, "rv32im", "clang-14", "-march=rv32imac -Os -msave-restore"),
        (RING, "cortex-m4", "arm-none-eabi-", "-D__ARM_FEATURE_BTI_DEFAULT"),
    ],
)
def test_verify_takes_the_flags_of_real_firmware(generated, product, target, toolchain, flags):
    assert run(["verify", str(generated(product, target)), "--toolchain", toolchain, "--cflags", flags]) == 0


@pytest.mark.parametrize("compiler", COMPILERS["cortex-m4"])
@pytest.mark.parametrize("linker", ["arm-none-eabi-ld", f"{sys.executable} -m ziglang ld.lld"])
def test_an_execute_only_segment_stays_unreadable(generated, compiler, linker, tmp_path):
    script = "SECTIONS { .text 0x10000 : { *(.text*) } .rodata 0x80000 : { *(.rodata*) } }"
    (tmp_path / "image.ld").write_text(script)
    shell(f"{compiler} -c {sources(generated(RING, 'cortex-m4'))}", tmp_path)
    shell(f"{linker} -e p_ntt -T image.ld {sources(tmp_path, '*.o')} -o image.elf", tmp_path)
    with (tmp_path / "image.elf").open("rb") as file:
        elf = ELFFile(file)
        rights = [segment["p_flags"] for segment in elf.iter_segments("PT_LOAD")]
        assert [flags for flags in rights if flags & P_FLAGS.PF_X] == [P_FLAGS.PF_X]
        assert attributes(elf)["TAG_ABI_ALIGN_PRESERVED"] == 1


def attributes(elf):
    (vendor,) = elf.get_section_by_name(".ARM.attributes").iter_subsections()
    return {
        found.tag: found.value for part in vendor.iter_subsubsections() for found in part.iter_attributes()
    }


def code_sections(path):
    with path.open("rb") as file:
        return {s.name: s.data() for s in ELFFile(file).iter_sections() if s.name.startswith(".text.")}


@pytest.mark.parametrize("compiler", [f"{NEW_GCC}arm-none-eabi-gcc", f"{NEW_CLANG} --target=arm-none-eabi"])
def test_branch_protection_adds_a_landing_pad_and_nothing_else(generated, compiler, tmp_path):
    command = f"{compiler} -march=armv8.1-m.main+dsp -c {generated(KECCAK, 'cortex-m4')}/p_keccak.S"
    shell(f"{command} -o plain.o", tmp_path)
    shell(f"{command} -mbranch-protection=standard -o protected.o", tmp_path)
    plain = code_sections(tmp_path / "plain.o")
    assert plain and not any(code.startswith(BTI) for code in plain.values())
    assert code_sections(tmp_path / "protected.o") == {name: BTI + code for name, code in plain.items()}
