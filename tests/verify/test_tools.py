"""A tool that runs away is ended, with its children, and a failing machine is no failed check."""

import time
from pathlib import Path

import pytest

from ntt_gen.errors import CheckError, InputError, MachineError
from ntt_gen.machine.core import Target, cores
from ntt_gen.verify import tools
from ntt_gen.verify.toolchain import BUNDLED, Toolchain
from ntt_gen.verify.tools import Call, run_all


def script(text, seconds=1):
    return [Call(["/bin/sh", "-c", text], "build it", seconds)]


def runs(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("source", [".rept 30000\n.rept 30000\nnop\n.endr\n.endr\n", ".space 0x7000000, 1\n"])
def test_assembly_without_end_is_refused(source, monkeypatch):
    monkeypatch.setattr("ntt_gen.verify.toolchain._ASSEMBLER_SECONDS", 1)
    with pytest.raises(CheckError, match=r"cannot build f\.S within 1 seconds"):
        BUNDLED.link({"f.S": source}, Target(cores()["cortex-m3"]))


def test_a_waiting_tool_is_ended_with_its_child(tmp_path, monkeypatch):
    monkeypatch.setattr(tools, "_PATIENCE", 1)
    with pytest.raises(CheckError, match="within 1 seconds"):
        run_all(script("sleep 600 & echo $! >pid; wait"), tmp_path)
    pid = int((tmp_path / "pid").read_text())
    assert any(not runs(pid) or time.sleep(0.1) for _ in range(100))


@pytest.mark.parametrize("text", ["kill -KILL $$", "echo 'error: No space left on device' >&2; exit 1"])
def test_a_failure_of_the_machine_is_no_failed_check(text, tmp_path):
    with pytest.raises(MachineError):
        run_all(script(text), tmp_path)


def test_flags_are_split_as_a_shell_would():
    assert Toolchain.named(None, "-Os -DNAME='a b'").flags[-2:] == ("-Os", "-DNAME=a b")
    with pytest.raises(InputError, match="cannot read the compiler flags"):
        Toolchain.named(None, "-DNAME='a")
