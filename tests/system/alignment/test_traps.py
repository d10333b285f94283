"""Default output in QEMU with CCR.UNALIGN_TRP set, on word-aligned buffers and on misaligned ones."""

import subprocess
from pathlib import Path

import pytest

from ntt_gen import api
from ntt_gen.boards.board import boards
from ntt_gen.boards.project import project

HERE = Path(__file__).parent
BOARDS = {"cortex-m3": "mps2-an385", "cortex-m4": "mps2-an386"}
# gcc is left to assume unaligned accesses, and to inline memcpy as a hosted build would.
# Only its turning of loops into calls is off, which would make the board's own memcpy call itself.
CFLAGS = "-O3 -fbuiltin -fno-tree-loop-distribute-patterns -Wall -Wextra -Werror"
M3, M4 = ({"target": core, "prefix": "p"} for core in BOARDS)
PROGRAMS = {
    "ml-kem-ring": ("ring.c", api.Request(params="ml-kem", rank=3, **M4)),
    "ntru": ("product.c", api.Request(params="ntru-hps2048509", **M4)),
    "keccak": ("keccak.c", api.KeccakRequest(**M4)),
    "keccak-size": ("keccak.c", api.KeccakRequest(optimize="size", **M3)),
    "ml-kem-768": ("kem.c", api.SchemeRequest(name="ml-kem-768", **M4)),
    "ml-kem-512-stack": ("kem.c", api.SchemeRequest(name="ml-kem-512", optimize="stack", **M3)),
    "nttru": ("kem.c", api.SchemeRequest(name="nttru", **M4)),
    "ml-dsa-44": ("signature.c", api.SchemeRequest(name="ml-dsa-44", **M4)),
}


def run(folder, core, calls, files):
    program = {name: (HERE / name).read_text() for name in ("main.c", "calls.h")} | {"calls.c": calls}
    program |= {name: text for name, text in files.items() if name.endswith((".S", ".c", ".h"))}
    for name, text in project(boards()[BOARDS[core]], program, stack_bytes=64 * 1024).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    command = ["make", "-s", f"CFLAGS={CFLAGS}", "run"]
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300
    )
    return done.stdout + done.stderr


@pytest.mark.parametrize("name", PROGRAMS)
def test_no_placement_faults(tmp_path, name):
    calls, request = PROGRAMS[name]
    files, _ = api.prepare(request).unverified()
    assert run(tmp_path, request.target, (HERE / calls).read_text(), files) == "PASS\n"


def test_the_glue_of_a_drop_in_does_not_fault(tmp_path):
    files = api.generate(api.Request(host="xkcp", target="cortex-m4")).files
    assert run(tmp_path, "cortex-m4", (HERE / "xkcp.c").read_text(), files) == "PASS\n"


def test_an_unaligned_word_does_fault(tmp_path):
    calls = '#include "calls.h"\nvoid calls(void) { (void)*(volatile uint32_t *)(void *)coefficients(0); }'
    assert "the processor faulted" in run(tmp_path, "cortex-m4", calls, {})
