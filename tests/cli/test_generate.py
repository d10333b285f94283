"""The main job, from the command line to the files."""

import json
import os
import pty
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from ntt_gen.api import Request, generate
from ntt_gen.cli import run
from ntt_gen.products.ring import functions as ring_functions

SMALL = ["--modulus", "97", "--degree", "16", "--target", "cortex-m3"]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_main_job(tmp_path, capsys):
    assert run(shlex.split("--modulus 3329 --target cortex-m3 --merge 3+1+3")) == 0
    folder, printed = tmp_path / "out" / "q3329-n256-cortex-m3", capsys.readouterr()
    manifest = json.loads((folder / "manifest.json").read_text())
    symbols = [f"q3329_n256_{name}" for name in ("ntt", "intt", "basemul", "reduce", "polymul")]
    assert list(manifest["functions"]) == symbols
    assert contents(folder).keys() == {
        "manifest.json",
        "q3329_n256.h",
        *(f"{symbol}.S" for symbol in symbols),
    }
    assert (manifest["ring"]["modulus"], manifest["ring"]["degree"]) == (3329, 256)
    for symbol, entry in manifest["functions"].items():
        (row,) = [line for line in printed.out.splitlines() if line.startswith(symbol)]
        assert entry["cycles"] > 0
        assert all(part in row for part in ("any int16", str(entry["output"]), str(entry["cycles"])))
    assert "void q3329_n256_ntt(int16_t a[256]);" in (folder / "q3329_n256.h").read_text()
    assert printed.err == ""


def test_the_printed_command_gives_the_same_bytes_in_another_process(tmp_path):
    request = Request(
        modulus=97, degree=16, target="Cortex_M3", rank=2, reserve="R9", bound={"INTT": 60}, merge=" 2 + 2"
    )
    output = generate(request)
    output.write("first")
    command = [sys.executable, "-m", "ntt_gen", *shlex.split(output.manifest.command)[1:], "--out", "second"]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert contents(tmp_path / "first") == contents(tmp_path / "second")
    functions = output.manifest.functions
    accepted = functions["q97_n16_intt"].contract.arrays[0].accepts
    assert all(accepted.covers(functions[f"q97_n16_{name}"].output) for name in ("basemul", "dot"))


def test_check_and_json(tmp_path, capsys):
    line = [*SMALL, "--functions", "reduce", "--prefix", "p", "--out", "dir"]
    assert run([*line, "--check"]) == 1
    assert not list(tmp_path.iterdir())
    assert run([*line, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["functions"]["p_reduce"]["output"] == [0, 96]
    assert run([*line, "--check"]) == 0
    with (tmp_path / "dir" / "p_reduce.S").open("a") as file:
        file.write("    nop\n")
    assert run([*line, "--check"]) == 1
    assert "-    nop" in capsys.readouterr().err


def test_nothing_is_written_unless_verification_passes(tmp_path, monkeypatch, capsys):
    line = [*SMALL, "--functions", "ntt", "--out", "dir"]
    assert run(line) == 0
    before, emit = contents(tmp_path / "dir"), ring_functions.assembly_file
    monkeypatch.setattr(
        ring_functions, "assembly_file", lambda *a, **k: emit(*a, **k).replace("    str", "    @ str", 1)
    )
    assert run(line) == 1
    assert "q97_n16_ntt" in capsys.readouterr().err
    assert contents(tmp_path / "dir") == before


def test_promises_reach_the_header_with_what_to_call_between(tmp_path, capsys):
    options = (
        "--functions ntt,basemul,reduce --bound basemul=96,32767 --align 8 --reserve r9 --prefix p --out dir"
    )
    assert run([*SMALL, *options.split()]) == 0
    header = " ".join((tmp_path / "dir" / "p.h").read_text().replace("*", "").split())
    caution = "call p_reduce between"
    for part in ("a must be in [-96, 96]", "8-byte aligned", "never touches r9", caution):
        assert part in header
    assert caution in capsys.readouterr().out


def test_a_licence_stays_text(tmp_path):
    text = "\ufeff© Us */ #error a\r\n*\\\n/ #error b /* ??/\r#error c\x00 {{ 1 / 0 }} *"
    (tmp_path / "a *.txt").write_text(text, newline="")
    # Verification builds the twin, so it fails if any of this leaves the comment.
    for target in ("c", "rv32im"):
        output = generate(
            Request(modulus=97, degree=16, target=target, functions="reduce", licence="a *.txt")
        )
        for name in output.manifest.files:
            assert output.files[name].startswith("/*\n * © Us * / #error a\n")


def test_a_terminal_gets_a_progress_bar():
    master, terminal = pty.openpty()
    command = [sys.executable, "-m", "ntt_gen", *SMALL, "--functions", "basemul,reduce"]
    subprocess.run(command, stderr=terminal, stdout=subprocess.DEVNULL, check=True)
    assert "2/2" in os.read(master, 4096).decode()
    os.close(master)
    os.close(terminal)


def test_help_loads_nothing_heavy():
    script = "import sys; from ntt_gen.cli import run; run(['--help']); print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "--modulus" in done.stdout
    assert not {"numpy", "sympy", "unicorn", "matplotlib", "jinja2"} & set(done.stderr.split())


def test_list(capsys):
    assert run(["list", "--json"]) == 0
    listing = json.loads(capsys.readouterr().out)
    assert {"ml-kem", "cortex-m3", "c", "pqm4"} <= {name for names in listing.values() for name in names}
    assert "boards" in listing


def test_the_example_of_the_api_page(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text()
    exec(re.search("```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert (tmp_path / "firmware" / "ntt" / "kem_ntt.S").exists()
