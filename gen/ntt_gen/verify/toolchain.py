"""Assembles, compiles and links sources into one ELF file, with the bundled LLVM or a GNU toolchain."""

import shutil
import stat
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path, PurePath
from typing import Self

from ntt_gen.errors import CheckError, InputError
from ntt_gen.machine.core import Target

SOURCE_SUFFIXES = (".S", ".s", ".c")
CODE_ADDRESS, TABLE_ADDRESS, DATA_ADDRESS = 0x0001_0000, 0x0020_0000, 0x0040_0000

_RUNTIME = Path(str(files("ntt_gen.verify").joinpath("runtime")))
_C_FLAGS = ("-std=c11", "-ffreestanding", "-ffunction-sections", "-fdata-sections", f"-I{_RUNTIME}")
_FPU_FLAGS = ("-mfpu=fpv4-sp-d16", "-mfloat-abi=softfp")
_TIME_LIMIT_SECONDS = 120
_FILE_LIMIT = 16 << 20
_MESSAGE_LINES = 12


@dataclass(frozen=True)
class Toolchain:
    gnu_prefix: str | None = None  # such as arm-none-eabi-; None is the bundled LLVM
    flags: tuple[str, ...] = ("-O2",)  # come after the core's, and so override them
    fatal_warnings: bool = True  # the linker's

    @classmethod
    def named(cls, typed: str | None, flags: str = "") -> Self:
        """A GNU prefix is often typed without its dash, or as the compiler's name."""
        prefix = None if typed is None else typed.strip().removesuffix("gcc").removesuffix("-") + "-"
        return cls(prefix, (*cls.flags, *flags.split()))

    def link(self, sources: Mapping[str, str], target: Target, prebuilt: Sequence[bytes] = ()) -> bytes:
        """`sources` maps relative paths to text. Files that are neither assembly nor C may be included."""
        with tempfile.TemporaryDirectory(prefix="ntt-gen-") as name:
            folder = Path(name)
            for path, text in sources.items():
                _write(folder, path, text)
            units = [f"./{path}" for path in sources if path.endswith(SOURCE_SUFFIXES)]
            if not units and not prebuilt:
                raise InputError("there is no assembly or C file to build")
            if any(unit.endswith(".c") for unit in units):
                units.append(str(_RUNTIME / "string.c"))
            objects = [f"unit{number}.o" for number in range(len(units))]
            commands = [self._compile(unit, to, target) for unit, to in zip(units, objects, strict=True)]
            with ThreadPoolExecutor(2) as pool:
                list(
                    pool.map(
                        lambda unit, command: _run(command, folder, f"build {PurePath(unit).name}"),
                        units,
                        commands,
                    )
                )
            for data in prebuilt:
                objects.append(f"unit{len(objects)}.o")
                (folder / objects[-1]).write_bytes(data)
            (folder / "image.ld").write_text(_linker_script(objects))
            options = ["--fatal-warnings"] * self.fatal_warnings
            options += ["-e", str(CODE_ADDRESS), "-T", "image.ld", "-o", "image.elf"]
            _run([*self._linker(target), *options, *objects], folder, "link the files")
            return (folder / "image.elf").read_bytes()

    def _compile(self, unit: str, output: str, target: Target) -> list[str]:
        thumb = target.core.isa_name == "thumb2"
        flags = [*target.core.clang_flags, *(_FPU_FLAGS if target.fpu else ())]
        if self.gnu_prefix is None:
            command = [*_zig("clang"), *flags, "-isystem", str(files("ziglang").joinpath("lib", "include"))]
        else:
            command = [self._gnu("gcc"), *(flag for flag in flags if not flag.startswith("--target"))]
            command += ["-mthumb"] * thumb
        if unit.endswith(".c"):
            command += [
                *_C_FLAGS,
                *(f"-ffixed-{'r' if thumb else 'x'}{r}" for r in target.reserved),
            ]
        return [*command, "-I.", *self.flags, "-c", unit, "-o", output]

    def _linker(self, target: Target) -> list[str]:
        # Relaxation would make the code depend on where this script puts the tables.
        options = ["-m", "elf32lriscv", "--no-relax"] if target.core.isa_name == "riscv" else []
        return [*(_zig("ld.lld") if self.gnu_prefix is None else [self._gnu("ld")]), *options]

    def _gnu(self, tool: str) -> str:
        found = shutil.which(f"{self.gnu_prefix}{tool}")
        if found is None:
            raise InputError(f"cannot find {self.gnu_prefix}{tool}: give a prefix such as arm-none-eabi-")
        return str(Path(found).absolute())


BUNDLED = Toolchain()


def _zig(tool: str) -> list[str]:
    # -P: the working directory holds the sources, and must not supply Python modules.
    return [sys.executable, "-P", "-m", "ziglang", tool]


def read_bytes(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise InputError(f"{path} is not a file")
        if path.stat().st_size > _FILE_LIMIT:
            raise InputError(f"{path} is past the limit of {_FILE_LIMIT >> 20} MiB")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from error


def read_source(path: Path) -> str:
    try:
        return read_bytes(path).decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8 text") from error


def require_inside(name: str) -> None:
    path = PurePath(name)
    if path.anchor or ".." in path.parts or not path.parts or not name.isprintable():
        raise InputError(f"{name!r} is not the name of a file inside the folder")


def _write(folder: Path, name: str, text: str) -> None:
    require_inside(name)
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")


def _linker_script(objects: Sequence[str]) -> str:
    """Each file's tables follow an odd byte, so that they have only the alignment that they ask for."""
    tables = " ".join(f". = ALIGN(16); BYTE(0) {name}(.rodata* .srodata*)" for name in objects)
    return f"""SECTIONS {{
        .text {CODE_ADDRESS} : {{ *(.text*) }}
        .rodata {TABLE_ADDRESS} : {{ {tables} }}
        .data {DATA_ADDRESS} : {{ *(.data* .sdata* .bss* .sbss* COMMON) }}
        /DISCARD/ : {{ *(.ARM.exidx* .ARM.extab* .eh_frame*) }}
    }}"""


def _run(command: Sequence[str], folder: Path, purpose: str) -> None:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_TIME_LIMIT_SECONDS,
        )
    except OSError as error:
        raise InputError(f"cannot run {command[0]}: {error.strerror}") from error
    except subprocess.TimeoutExpired as error:
        raise CheckError(f"cannot {purpose} in {_TIME_LIMIT_SECONDS} seconds") from error
    if done.returncode:
        raise CheckError("\n".join([f"cannot {purpose}:", *done.stderr.splitlines()[:_MESSAGE_LINES]]))
