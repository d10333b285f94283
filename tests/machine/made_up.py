"""Cores that exist only as the text of their files."""

import msgspec

from ntt_gen.machine.core import Core

DUAL_ISSUE = """
[pipeline]
slots = 2
latency = { "multiply|multiply-add" = 3, load = 2, "load base" = 1 }
reads = { accumulator = 2, stored = 1 }
units = [{ runs = "multiply|multiply-add" }, { runs = "load|store" }]
hazards = [{ first = "any", second = "sxth", apart = 1 }]
"""


def core_of(rules, isa="thumb2"):
    head = f'description = ""\nisa = "{isa}"\nclang-flags = []\nname = "made-up"\n'
    return msgspec.toml.decode(head + rules, type=Core)
