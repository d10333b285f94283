"""`ntt-gen verify` and `ntt-gen bench` with the user's GNU toolchain."""

import json
from pathlib import Path

import pytest

from ntt_gen.api import KeccakRequest, generate
from ntt_gen.cli import run
from ntt_gen.machine.core import cores
from ntt_gen.verify.run import verify
from ntt_gen.verify.toolchain import Toolchain

PREFIXES = {"thumb2": "arm-none-eabi-", "riscv": "riscv64-unknown-elf-"}


def test_committed_outputs_have_the_figures_of_their_manifests(capsys):
    manifests = sorted(Path(__file__).parents[2].glob("out/*/manifest.json"))
    assert manifests
    for path in manifests:
        stated = json.loads(path.read_text())
        prefix = PREFIXES[cores()[stated["target"]].isa_name]
        assert run(["verify", str(path.parent), "--toolchain", prefix, "--json"]) == 0
        for symbol, entry in json.loads(capsys.readouterr().out)["functions"].items():
            assert entry["kind"] == "hash" or entry == stated["functions"][symbol]  # a hash is compiled C


@pytest.mark.parametrize("core", ["cortex-m3", "rv32im"])
def test_a_folder_with_c_passes_under_each_compiler_and_level(core, tmp_path):
    output, prefix = generate(KeccakRequest(target=core, rounds=12)), PREFIXES[cores()[core].isa_name]
    output.write(tmp_path)
    assert run(["verify", str(tmp_path), "--toolchain", prefix + "gcc"]) == 0
    for toolchain in (Toolchain(gnu, (level,)) for gnu in (None, prefix) for level in ("-Os", "-O3")):
        assert (
            verify(output.files, output.manifest, toolchain).functions.keys()
            == output.manifest.functions.keys()
        )


def test_assembly_in_the_gnu_dialect_is_priced(tmp_path, capsys):
    (tmp_path / "macros.i").write_text(".macro twice r\n mul.w \\r, \\r, \\r\n mul.w \\r, \\r, \\r\n.endm\n")
    (tmp_path / "f.s").write_text(
        '.syntax unified\n.thumb\n.include "macros.i"\n.global f\nf: twice r0\n bx lr\n'
    )
    command = ["bench", str(tmp_path / "f.s"), "--target", "cortex-m4", "--json"]
    assert run(command) == 2 and "--toolchain" in capsys.readouterr().err
    assert run([*command, "--toolchain", "arm-none-eabi"]) == 0
    assert json.loads(capsys.readouterr().out)["rows"][0]["cycles"] == 5
