"""The writer loses nothing, and --check sees every difference."""

import codecs
import json
from pathlib import Path

import pytest

from ntt_gen.emit.folder import check_folder, require_writable, write_folder
from ntt_gen.errors import CheckError, InputError, MachineError

OLD = {"a.S": "old a\n", "gone.S": "old\n", "sub/b.h": "old b\n", "manifest.json": '{"run": 1}'}
NEW = {"a.S": "new a\n", "added.S": "new\n", "sub/b.h": "new b\n", "manifest.json": '{"run": 2}'}


def contents(folder):
    return {str(p.relative_to(folder)): p.is_file() and p.read_bytes() for p in folder.rglob("*")}


def write(folder, files, **options):
    return write_folder(folder, "ring", files, **options)


def check(folder, files):
    check_folder(folder, "ring", files)


def test_a_second_run_removes_its_stale_files_and_no_others(tmp_path):
    write(tmp_path, OLD)
    write_folder(tmp_path / "nested", "keccak", OLD)
    (tmp_path / "mine.S").write_text("mine")
    (tmp_path / "renamed.S").write_bytes((tmp_path / "gone.S").read_bytes())
    before = contents(tmp_path)
    assert write(tmp_path, NEW).removed == ("gone.S",)
    assert before.keys() ^ contents(tmp_path).keys() == {"gone.S", "added.S"}
    assert json.loads((tmp_path / "manifest.json").read_text())["run"] == 2
    check(tmp_path, NEW)


@pytest.mark.parametrize("kind", ["file", "link", "folder"])
def test_what_is_not_ours_is_never_replaced_even_by_force(tmp_path, kind):
    write(tmp_path / "elsewhere", NEW)
    path = tmp_path / "added.S"
    {
        "file": lambda: path.write_text("mine"),
        "link": lambda: path.symlink_to("elsewhere/added.S"),
        "folder": path.mkdir,
    }[kind]()
    before = contents(tmp_path)
    with pytest.raises(InputError, match="did not write it"):
        write(tmp_path, NEW, force=True)
    assert contents(tmp_path) == before


EDITS = {
    "at the end": lambda data: data + b" ",
    "above the stamp": lambda data: b"\n" + data,
    "within": lambda data: data.replace(b"old", b"odd").replace(b": 1", b": 3"),
    "far down": lambda data: data + b"\n" * 10_000 + b"mine",
    "not UTF-8": lambda data: data + b"\xe9",
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize("name", OLD)
def test_an_edited_file_goes_only_by_force(tmp_path, name, edit):
    write(tmp_path, OLD)
    (tmp_path / name).write_bytes(EDITS[edit]((tmp_path / name).read_bytes()))
    before = contents(tmp_path)
    for attempt in (write, lambda folder, _: require_writable(folder, "ring")):
        for files in (OLD, NEW):
            with pytest.raises(InputError, match=f"{name}.*--force"):
                attempt(tmp_path, files)
    assert contents(tmp_path) == before
    write(tmp_path, NEW, force=True)
    check(tmp_path, NEW)


def test_another_product_goes_only_by_force(tmp_path):
    write(tmp_path, OLD)
    before = contents(tmp_path)
    with pytest.raises(InputError, match="generated ring files"):
        write_folder(tmp_path, "rtl", {"core.v": "module"})
    assert contents(tmp_path) == before
    assert set(write_folder(tmp_path, "rtl", {"core.v": "module"}, force=True).removed) == OLD.keys()


def test_a_copy_of_a_file_from_the_first_release_replaces_no_other_copy(tmp_path):
    original = "/* ntt-gen wrote a.S, and replaces it on each run. */\nperhaps edited\n"
    (tmp_path / "a.S").write_text(original)
    (tmp_path / "a.S.bak").write_text("mine")
    assert write(tmp_path, NEW, force=True).copies == {"a.S": "a.S.2.bak"}
    assert (tmp_path / "a.S.2.bak").read_text() == original
    assert (tmp_path / "a.S.bak").read_text() == "mine"
    assert write(tmp_path, OLD).copies == {}


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(28, "No space left on device")])
@pytest.mark.parametrize(("earlier", "renames"), [(OLD, 9), (None, 5)])
def test_a_fault_at_any_step_leaves_things_as_they_were(tmp_path, monkeypatch, fault, earlier, renames):
    folder, rename = tmp_path / "deep" / "out", Path.replace
    if earlier:
        write(folder, earlier)
    before = contents(tmp_path)
    for step in range(renames):
        countdown = iter(range(step, -100, -1))

        def failing(source, destination, countdown=countdown):
            rename(source, destination)
            if next(countdown) == 0:
                raise fault

        monkeypatch.setattr(Path, "replace", failing)
        with pytest.raises((KeyboardInterrupt, MachineError)):
            write(folder, NEW)
        assert contents(tmp_path) == before


@pytest.mark.parametrize("journal", ['[{"name": "../victim", "digest": null}]', "[", "[" * 100_000], ids=len)
def test_a_damaged_journal_moves_nothing(tmp_path, journal):
    staging = tmp_path / "out" / ".ntt-gen-change"
    staging.mkdir(parents=True)
    (staging / "journal").write_text(journal)
    (staging / "old0").write_text("earlier")
    before = contents(tmp_path)
    with pytest.raises(InputError, match="damaged"):
        write(tmp_path / "out", NEW)
    assert contents(tmp_path) == before


def test_unchanged_files_are_not_touched(tmp_path):
    write(tmp_path, OLD)
    inode = (tmp_path / "a.S").stat().st_ino
    write(tmp_path, OLD | {"gone.S": "changed\n"})
    assert (tmp_path / "a.S").stat().st_ino == inode


def test_check_reports_changed_missing_and_stale_files(tmp_path):
    write(tmp_path, OLD)
    before = contents(tmp_path)
    with pytest.raises(CheckError) as caught:
        check(tmp_path, NEW)
    for part in ("-old a", "+new a", "added.S is missing", "gone.S is left from an earlier run"):
        assert part in str(caught.value)
    assert contents(tmp_path) == before


def test_line_endings_and_a_bom_are_no_edit(tmp_path):
    write(tmp_path, OLD)
    for name in OLD:
        (tmp_path / name).write_bytes(
            codecs.BOM_UTF8 + (tmp_path / name).read_bytes().replace(b"\n", b"\r\n")
        )
    check(tmp_path, OLD)
    assert write(tmp_path, NEW).removed == ("gone.S",)
