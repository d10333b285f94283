"""Only an ISA's folder may know it: shared code names no ISA, core or instruction, and probes for none."""

import ast
import re
from pathlib import Path

import pytest

import ntt_gen
from ntt_gen.machine.core import cores

PACKAGE = Path(ntt_gen.__file__).parent
SHARED = (
    "algebra",
    "arith",
    "machine",
    "backend",
    "kernels",
    "search",
    "verify",
    "emit",
    "products",
    "schemes",
)
CHOOSERS = ("backend", "kernels", "search")  # these must ask the Selector, and never read the FACTS
FACTS = ("ops", "features", "isa_name")

ISAS = {core.isa for core in cores().values()}
OPS = [op for isa in ISAS for op in isa.ops.values()]
# The project's own words for operations and kinds of shift, which some ISA happens to spell the same way.
COMMON_WORDS = {"add", "and", "or", "xor", "lsl", "lsr", "asr", "ror", "b", "j"}
MNEMONICS = {word for op in OPS for word in (op.name, op.syntax.partition(" ")[0])} - COMMON_WORDS
FEATURES = {op.feature for op in OPS} - {"", "fpu"}  # the user asks for the FPU by that name
NAMES = {"arm", "armv7m", "thumb", "cortex", "rv32", *(isa.name for isa in ISAS), *cores()}


def words_in(text):
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()
    return {*re.findall(r"[a-z0-9]+", spaced), *re.findall(r"[a-z0-9-]+", spaced)}


def faults(source, chooses=True):
    """Comments and docstrings may explain by example, so only the code is read."""
    tree = ast.parse(source)
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    # Fetching the row that a target has named is no probe.
    looked_up = {node.value for node in ast.walk(tree) if isinstance(node, ast.Subscript)}
    for node in ast.walk(tree):
        is_text = isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in docstrings
        if is_text and (node.value in MNEMONICS | FEATURES or words_in(node.value) & NAMES):
            yield node.lineno, node.value
        for field in ("id", "attr", "name", "arg", "module"):
            name = getattr(node, field, None)
            if isinstance(name, str) and (
                words_in(name) & (NAMES | FEATURES) or name.startswith("ntt_gen.targets")
            ):
                yield node.lineno, name
        if chooses and isinstance(node, ast.Attribute) and node.attr in FACTS and node not in looked_up:
            yield node.lineno, node.attr


@pytest.mark.parametrize("package", SHARED)
def test_shared_code_knows_no_isa(package):
    paths = sorted((PACKAGE / package).rglob("*.py"))
    found = [
        f"{path.relative_to(PACKAGE)}:{line}: {word}"
        for path in paths
        for line, word in faults(path.read_text("utf-8"), package in CHOOSERS)
    ]
    assert paths and not found, "\n".join(found)


@pytest.mark.parametrize(
    "source",
    [
        "block.emit('smulwb', a, b)",
        "name = 'mulh' if wide else other",
        "if core.isa_name == wanted: pass",
        "if wanted in core.isa.ops: pass",
        "if isa.name != 'riscv': pass",
        "if core.name == 'cortex-m3': pass",
        "cost = 1 if toolbox.dsp else 2",
        "isinstance(alu, ArmAlu)",
        "def f(is_thumb): pass",
        "from ntt_gen.targets import anything",
    ],
)
def test_each_way_of_knowing_one_is_found(source):
    assert list(faults(source))
