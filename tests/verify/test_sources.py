"""What is proved is what every build gets, and a header says what the manifest does."""

import json
import re
from functools import cache

import pytest
from msgspec.structs import replace

from ntt_gen.api import Request, SchemeRequest, generate, prepare
from ntt_gen.cli import run
from ntt_gen.errors import CheckError
from ntt_gen.machine.core import cores
from ntt_gen.machine.source import source_rules
from ntt_gen.verify.sources.assembly import check_assembly
from ntt_gen.verify.sources.header import check_headers
from ntt_gen.verify.sources.scheme_header import check_scheme_header
from verify.support import edited, small

ARM, RISCV = "cortex-m4", "rv32im"
RETURN = {ARM: "bx lr", RISCV: "ret"}
START = r"(\.cfi_startproc\n)"


def output(target=ARM):
    return small(target, "reduce,basemul")


def read_assembly(target, lines):
    """With these lines at the start of `reduce`."""
    text = edited(output(target), "p_reduce.S", START, lambda found: f"{found[1]}{lines}\n")["p_reduce.S"]
    check_assembly("p_reduce.S", text, source_rules(cores()[target]), ["p_reduce"])


def verdict(folder, files, capsys):
    for name, text in files.items():
        (folder / name).write_text(text)
    return run(["verify", str(folder)]), capsys.readouterr().err


@pytest.mark.parametrize("target", RETURN)
@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("#ifdef HARD_FLOAT\nRETURN\n#endif", "inside a preprocessor conditional"),
        ("#if 1\n#error\n#else\nRETURN\n#endif", "inside a preprocessor conditional"),
        ("#if A\n#if B\n#endif\nRETURN\n#endif", "inside a preprocessor conditional"),
        ("/* */ # /* */ ifdef A\nRETURN\n#endif", "inside a preprocessor conditional"),
        ("#if A\n#define nop RETURN\n#endif\nnop", "may only stop the build"),
        ('#include "board.h"', "may only stop the build"),
        ("%:ifdef A\nRETURN\n%:endif", "not among the directives"),
        ("??=ifdef A\nRETURN\n??=endif", "not among the directives"),
        ("#if\\\ndef A\nRETURN\n#endif", "backslash"),
        ("/* *\\\n/\nRETURN\n/* */", "backslash"),
        ("/* *??/\n/\nRETURN\n/* */", "backslash"),
        ("// ??/\nnop", "backslash"),
        ("// /*\nnop\n// */", "compilers differ"),
        ("#if A\n#error don't /*\n#else\nRETURN\n#endif // */", "compilers differ"),
        ("#if __has_include(</*>)\nRETURN\n#endif\n#if 0 // */\n#endif", "several lines"),
        ("// a\rRETURN", "control character"),
        ("__OPTIMIZE__: RETURN", "uses __OPTIMIZE__"),
        ("linux:", "linux"),
        (".ifdef HARD_FLOAT\nRETURN\n.endif", "not among the directives"),
        ('.include "board.s"', "not among the directives"),
        ('nop; .incbin "patch"', "not among the directives"),
        (".macro nop\nRETURN\n.endm", "not among the directives"),
        (".weak p_reduce", "not among the directives"),
        (".rept 0\n.text\n.endr", "inside .rept"),
        ('.section .data,"aw",%progbits', "not among the directives"),
        ('.section .rodata.x,"aw",%progbits', "read-only"),
        ('.section .rodata.x,"aM",%progbits,4', "not among the directives"),
        ('.section .rodata.x,"a",%progbits\n.word p_reduce', "not among the directives"),
        (".word 0", "must be in a .rodata section"),
        ('#if A\n.section .note.GNU-stack,"",%progbits\n#endif\nnop', "must be in a .text section"),
    ],
)
def test_assembly_that_depends_on_the_build_is_refused(target, lines, cause):
    with pytest.raises(CheckError, match=rf"p_reduce\.S:\d+: .*{cause}"):
        read_assembly(target, lines.replace("RETURN", RETURN[target]))


@pytest.mark.parametrize(
    ("target", "lines", "cause"),
    [
        (ARM, "b.w . + 8", "plain label"),
        (ARM, "movt r3, #:upper16:(p_reduce + 8)", "plain label"),
        (ARM, "ldr r3, =1", "plain label"),
        (ARM, "nop\n#if A\n.inst.w 0xf3af800f\n.eabi_attribute 74, 1\n#endif", "must stay first"),
        (ARM, '@ _Pragma("x") bx lr', "_Pragma"),
        (RISCV, "addi a1, a1, %lo(p_reduce + 8)", "plain label"),
        (RISCV, "j 4+(p_reduce)", "plain label"),
        (RISCV, ".option pop", "needs `.option norvc`"),
        (RISCV, ".option relax", "not among the directives"),
    ],
)
def test_assembly_that_depends_on_its_layout_is_refused(target, lines, cause):
    with pytest.raises(CheckError, match=cause):
        read_assembly(target, lines)


EDITS = {
    ARM: "1: add.w r3, r3, #(1 << 4) @ it's spare\n.rept 2; nop; .endr // twice\npush {r4-r5}; pop {r4, r5}",
    RISCV: "1: addi a3, a3, -(1 << 4) # it's spare\n.rept 2; nop; .endr // twice\nlh a3, 2(a0)",
}


@pytest.mark.parametrize("target", RETURN)
def test_users_may_edit_comments_code_and_guards(target, tmp_path, capsys):
    made = output(target)
    made.write(tmp_path)
    guard = '/* C:\\\n * #define */\n#ifdef MY_HOST\n#error "/* not here"\n#endif\n'
    files = edited(made, "p_reduce.S", START, rf"\g<1>{EDITS[target]}\n")
    files["p_reduce.S"] = guard + files["p_reduce.S"]
    files["p.h"] = "#define MY_DEGREE 32\n" + re.sub(r"(?s)/\*.*?\*/", "// Mine.", files["p.h"])
    manifest = json.loads(files["manifest.json"])
    manifest["functions"]["p_reduce"]["stack_bytes"] += 8
    assert verdict(tmp_path, files | {"manifest.json": json.dumps(manifest)}, capsys) == (0, "")


@pytest.mark.parametrize(
    ("pattern", "replacement", "cause"),
    [
        (r"int16_t a\[32\]\);", "int32_t a[32]);", "differs from the contract"),
        (r"int16_t a\[32\]\);", "int16_t a[64]);", "differs from the contract"),
        (r"int16_t a\[32\]\);", "const int16_t a[32]);", "differs from the contract"),
        (r"a\[32\], const int16_t b", "b[32], const int16_t a", "differs from the contract"),
        (r"void p_reduce", "int p_reduce", "differs from the contract"),
        (r"void p_reduce.*", "", "p_reduce is not declared"),
        (r"(void p_reduce.*)", r"#ifdef A\n\1\n#endif", "some builds would not see it"),
        (r"(void p_reduce.*);", r'\1 __asm__("p_basemul");', "only plain prototypes"),
        (r"(void p_reduce.*);", r"__attribute__((const)) \1;", "only plain prototypes"),
        (r"(void p_reduce.*);", r"static inline \1 {}", "only plain prototypes"),
        (r"(void p_reduce.*)", r"\1\n#define p_reduce(a) ((void)0)", "replaces p_reduce"),
        (r"(void p_reduce.*)", r"#define int16_t int32_t\n\1", "replaces int16_t"),
        (r"(void p_reduce.*)", r"#pragma redefine_extname p_reduce other\n\1", "not among the directives"),
        (r"(void p_reduce.*)", r"#ifdef A\n#define DEGREE 64\n#endif\n\1", "some builds would not see it"),
        (r"<stdint.h>", '"board.h"', "may include only"),
        (r"\[0, 3328\]", "[0, 3327]", r"promises a result in \[0, 3327\]"),
        (r"modulo 3329\.", "modulo 7681.", "names the modulus 7681"),
        (r"to the result", "to 2 times the result", "a factor of 2"),
        (r"r may be a or b", "r may overlap anything", "does not allow"),
        (r"Stack:   \d+", "Stack:   0", "states 0 bytes of stack"),
        (r"X\^32 \+ 1", "X^32 - 1", "names the ring"),
        (r"unity \d+", "unity 2", "no function has that transform"),
    ],
)
@pytest.mark.parametrize("target", RETURN)
def test_a_header_that_departs_from_the_manifest_is_refused(target, pattern, replacement, cause):
    with pytest.raises(CheckError, match=cause):
        check_headers(edited(output(target), "p.h", pattern, replacement), output(target).manifest)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"align": 8}, "8-byte aligned"),
        ({"constant_time": False}, "NOT CONSTANT"),
        ({"aliases": ()}, "may be"),
    ],
)
def test_a_header_may_not_leave_out_a_condition(changes, cause):
    manifest = output().manifest
    entry = manifest.functions["p_basemul"]
    contract = type(entry.contract)(**vars(entry.contract) | changes)
    stricter = replace(
        manifest, functions=manifest.functions | {"p_basemul": replace(entry, contract=contract)}
    )
    with pytest.raises(CheckError, match=cause):
        check_headers(output().files, stricter)


@pytest.mark.parametrize("replacement", ["a must be in [-32768, 3]", "a may hold any values", ""])
def test_a_header_may_not_widen_an_input(replacement):
    made = generate(Request(modulus=97, degree=16, target=ARM, functions="ntt", bound={"ntt": 9}, prefix="p"))
    with pytest.raises(CheckError, match="must keep a within"):
        check_headers(edited(made, "p.h", r"a must be in \[.*\]", replacement), made.manifest)


@pytest.mark.parametrize("target", [ARM, RISCV, "c"])
def test_verify_refuses_an_edited_header_and_a_deleted_entry(target, tmp_path, capsys):
    made = output(target)
    made.write(tmp_path)
    code, message = verdict(tmp_path, edited(made, "p.h", r"\[0, 3328\]", "[0, 100]"), capsys)
    assert code == 1 and "the comment on p_reduce promises" in message
    manifest = json.loads(made.files["manifest.json"])
    del manifest["functions"]["p_basemul"]
    for files in (made.files, edited(made, "p.h", r"/\*\n \* The product(.*\n)*?void p_basemul.*", "")):
        code, message = verdict(tmp_path, {**files, "manifest.json": json.dumps(manifest)}, capsys)
        assert code == 1 and re.search("p_basemul is de.* has no entry", message)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("SHARED_SECRET_BYTES 32", "SHARED_SECRET_BYTES 16", "ml-kem-512 has 32"),
        ("uint8_t *ct, uint8_t *ss", "uint8_t *ss, uint8_t *ct", "takes ct, of 768 bytes"),
        ("m[32]", "m[16]", "takes m, of 32 bytes"),
    ],
)
def test_a_schemes_header_is_held_against_its_reference(right, wrong, cause):
    files, manifest = scheme()
    check_scheme_header(files, manifest, check_headers(files, manifest))
    files = {**files, "p.h": files["p.h"].replace(right, wrong)}
    with pytest.raises(CheckError, match=cause):
        check_scheme_header(files, manifest, check_headers(files, manifest))


@cache
def scheme():
    return prepare(SchemeRequest(name="ml-kem-512", target=ARM, optimize="stack", prefix="p")).unverified()


def test_a_header_may_not_give_a_standard_type_another_meaning(tmp_path, capsys):
    output().write(tmp_path)
    files = edited(output(), "p.h", "#include <stdint.h>", "typedef int int16_t;")
    code, message = verdict(tmp_path, files, capsys)
    assert code == 1 and "int16_t" in message


@pytest.mark.parametrize(("target", "macro"), [(ARM, "__ARM_PCS_VFP"), (RISCV, "__riscv_compressed")])
def test_verify_refuses_code_that_only_another_build_gets(target, macro, tmp_path, capsys):
    output(target).write(tmp_path)
    files = edited(output(target), "p_reduce.S", START, rf"\1#ifdef {macro}\n{RETURN[target]}\n#endif\n")
    code, message = verdict(tmp_path, files, capsys)
    assert code == 1 and "another build would get other code" in message


def test_only_a_file_that_stops_strict_builds_may_make_unaligned_accesses(tmp_path, capsys):
    output().write(tmp_path)
    files = edited(output(), "p_reduce.S", START, r"\1ldr r3, [r0, #2]\n")
    guard = "#if !defined(__ARM_FEATURE_UNALIGNED)\n#error\n#endif\n"
    code, message = verdict(tmp_path, files | {"p_basemul.S": guard + files["p_basemul.S"]}, capsys)
    assert code == 1 and "misaligned" in message
    (tmp_path / "p_reduce.S").write_text(guard + files["p_reduce.S"])
    assert run(["verify", str(tmp_path), "--cflags=-munaligned-access"]) == 0
