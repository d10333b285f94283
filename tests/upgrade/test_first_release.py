"""The files in 0.1.0/ are as that release wrote or shipped them. They must load, verify and upgrade."""

import json
import shlex
import shutil
from pathlib import Path

import pytest

from ntt_gen import api
from ntt_gen.cli import run
from ntt_gen.emit.folder import write_folder
from ntt_gen.spec.manifest import decode, encode

RELEASE = Path(__file__).parent / "0.1.0"
FOLDERS = ["ring-m4", "ring-rv32im", "keccak"]  # the first makes unaligned accesses, behind its #error


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("name", "modulus", "functions"),
    [
        ("ml-kem", 3329, "ntt intt basemul reduce polymul"),
        ("saber", 8192, "polymul"),
        ("ml-dsa-cs", 769, "ntt_a ntt_b basemul intt_exact polymul"),
        ("ring", 97, "intt reduce"),
    ],
)
def test_parameter_files_load(name, modulus, functions):
    resolved = api.prepare(api.Request(params=RELEASE / "params" / f"{name}.toml", target="rv32im")).resolved
    assert (resolved.setting.ring.modulus, resolved.wanted) == (modulus, tuple(functions.split()))


@pytest.mark.parametrize("name", FOLDERS)
def test_manifests_load_whole(name):
    data = (RELEASE / name / "manifest.json").read_bytes()

    def is_within(old, new):
        if isinstance(old, dict):
            return all(key in new and is_within(value, new[key]) for key, value in old.items())
        return old == new

    assert is_within(json.loads(data), json.loads(encode(decode(data))))


@pytest.mark.parametrize("name", FOLDERS)
def test_folders_verify(name):
    report = api.verify(RELEASE / name)
    assert report.measured.functions.keys() == report.stated.functions.keys()


def test_an_upgrade_keeps_a_copy_of_each_file_that_goes(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(RELEASE / "params")
    folder = shutil.copytree(RELEASE / "ring-rv32im", tmp_path / "code")
    with (folder / "p_intt.S").open("a") as file:
        file.write("/* my edit */\n")
    before = contents(folder)
    command = shlex.split(json.loads(before["manifest.json"])["command"])[1:]
    command += ["--functions", "reduce", "--out", str(folder)]
    assert run(command) == 0
    after, told = contents(folder), capsys.readouterr().err
    for name, data in before.items():
        assert after[f"{name}.bak"] == data
        assert f"{name}.bak" in told
    assert [path.name for path in folder.rglob("*.S")] == ["p_reduce.S"]
    assert run(command) == 0
    assert contents(folder) == after
    assert run(["verify", str(folder)]) == 0


@pytest.mark.parametrize(
    ("name", "own", "other"), [("ring-m4", "ring", "keccak"), ("keccak", "keccak", "ring")]
)
def test_another_product_does_not_replace_them(tmp_path, name, own, other):
    folder = shutil.copytree(RELEASE / name, tmp_path / name)
    with pytest.raises(api.InputError, match=f"holds generated {own} files"):
        write_folder(folder, other, {"a.S": ""})
    assert contents(folder) == contents(RELEASE / name)
    assert write_folder(folder, own, {"a.S": ""}).copies.keys() == contents(RELEASE / name).keys()
