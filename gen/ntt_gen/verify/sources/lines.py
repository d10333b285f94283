"""Splits a file into lines and comments as the C preprocessor does, or refuses it where compilers differ."""

import re
from typing import NamedTuple

from ntt_gen.errors import CheckError

OPENS_CONDITIONAL = ("if", "ifdef", "ifndef")
GUARD_DIRECTIVES = (*OPENS_CONDITIONAL, "elif", "else", "endif", "error", "warning")

_SPLICE = r"(\\|\?\?/)[ \t]*\n"  # ??/ is the trigraph for a backslash
_TOKEN = re.compile(
    r"""(?P<block>/\*.*?\*/) | (?P<line>//[^\n]*)
    | "[^"\\\n]*" | (?P<open_quote>['"][^\n]*) | \n | [^/'"\n]+ | /""",
    re.DOTALL | re.VERBOSE,
)
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


class Line(NamedTuple):
    file: str
    number: int
    text: str  # without comments, and with each run of spaces made one
    comments: str  # those since the last line that had any text

    @property
    def directive(self) -> str | None:
        """The preprocessor's keyword, if the line starts with #."""
        found = re.match(r"# ?(\w*)", self.text)
        return found[1] if found else None

    def refusal(self, reason: str) -> CheckError:
        return CheckError(f"{self.file}:{self.number}: `{self.text}` {reason}")


def lines_of(file: str, source: str) -> list[Line]:
    """Those that hold more than comments."""

    def refusal(position: int, reason: str) -> CheckError:
        number = source.count("\n", 0, position) + 1
        return CheckError(f"{file}:{number}: {reason}")

    if control := _CONTROL_CHARACTER.search(source):
        raise refusal(control.start(), f"remove the control character {control[0]!r}")
    lines: list[Line] = []
    number, text, comments = 1, "", ""
    source += "\n"
    for token in _TOKEN.finditer(source):
        if reason := _ambiguity(token, text):
            raise refusal(token.start(), reason)
        if token.lastgroup in ("block", "line"):
            comments += token[0] + "\n"
            text += " "
            number += token[0].count("\n")
        elif token[0] != "\n":
            text += token[0]
        else:
            if text.strip():
                lines.append(Line(file, number, " ".join(text.split()), comments))
                comments = ""
            number, text = number + 1, ""
    return lines


def _ambiguity(token: re.Match[str], before: str) -> str | None:
    """Why a compiler might see a comment or a line end where this module sees none, or the reverse."""
    text, source, end = token[0], token.string, token.end()
    if token.lastgroup == "block":
        if re.search(rf"\*({_SPLICE})+/", text):
            return "a backslash between * and / ends this comment early: remove it"
        shares_a_line = before.lstrip().startswith("#") or source[end : source.index("\n", end)].strip()
        if "\n" in text and shares_a_line:
            return "a comment of several lines must not follow a # directive, or have more after its end"
    elif text.rstrip(" \t").endswith(("\\", "??/")):
        return "a backslash joins this line to the next: write it as one line"
    elif token.lastgroup and "/*" in text:
        return "compilers differ on whether this /* opens a comment: give it a line of its own"
    elif source.startswith("/*", token.start()):
        return "this comment never ends; is the file cut short?"
    return None
