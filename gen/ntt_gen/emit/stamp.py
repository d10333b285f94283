"""The stamp near the top of each file that we write: its name, its product, and a digest that shows edits.

The name keeps users' renamed copies from being taken for ours.
"""

import codecs
import hashlib
import json
import re
from dataclasses import dataclass
from pathlib import PurePosixPath

_COMMENTS = {
    **dict.fromkeys((".S", ".c", ".h", ".ld", ".v", ".vh", ".sv", ".rs"), "/* {} */\n"),
    **dict.fromkeys(("", ".mk", ".cmake", ".txt", ".toml", ".patch"), "# {}\n"),
    **dict.fromkeys((".md", ".svg", ".html"), "<!-- {} -->\n"),
    ".hex": "// {}\n",
}
# A stamp starts within this many bytes, which leaves room for a notice that a user puts above it.
STAMP_WITHIN = 4096
_DIGITS = 16
_BLANK_DIGEST = b"0" * _DIGITS  # stands in for the digest while that is worked out


@dataclass(frozen=True)
class Stamp:
    product: str | None  # None in a file of release 0.1.0, which has no digest either
    edited: bool = False


def stamped(name: str, product: str, text: str) -> bytes:
    """The file as it is written."""
    notice = f"ntt-gen wrote {name} ({product}, digest {_BLANK_DIGEST.decode()})."
    suffix = PurePosixPath(name).suffix
    if suffix == ".json":
        fields = {key: value for key, value in json.loads(text).items() if key != "notice"}
        text = json.dumps({"notice": notice, **fields}, indent=2) + "\n"
    elif text.startswith("<?xml"):
        text = text.replace("?>\n", "?>\n" + _COMMENTS[suffix].format(notice), 1)
    else:
        text = _COMMENTS[suffix].format(notice) + text
    blank = normalised(text.encode())
    return blank.replace(b"digest " + _BLANK_DIGEST, b"digest " + _digest(blank), 1)


def is_stamped(name: str, start: bytes) -> bool:
    """Whether a file that starts with these bytes is one that we wrote under this name."""
    return _find(name, start) is not None


def stamp_of(name: str, data: bytes) -> Stamp | None:
    data = normalised(data)
    found = _find(name, data)
    if found is None:
        return None
    if found["digest"] is None:
        return Stamp(None)
    blank = data[: found.start("digest")] + _BLANK_DIGEST + data[found.end("digest") :]
    return Stamp(found["product"].decode(), edited=_digest(blank) != found["digest"])


def normalised(data: bytes) -> bytes:
    """Without what git and editors change of their own accord: a BOM, and the line endings."""
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def _find(name: str, data: bytes) -> re.Match[bytes] | None:
    current = rb" \((?P<product>\w+), digest (?P<digest>\w+)\)"
    first_release = rb", and replaces it on each run"
    quoted_name = re.escape(name.encode(errors="replace"))
    return re.search(
        rb"ntt-gen wrote %b(?:%b|%b)" % (quoted_name, current, first_release), data[:STAMP_WITHIN]
    )


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:_DIGITS].encode()
