"""What verified RISC-V assembly may hold besides instructions."""

from ntt_gen.machine.source import SourceRules

RULES = SourceRules(
    comment="#",
    modes=(".option norvc", ".option norelax"),
    address_operands=(r"%(pcrel_)?(hi|lo)\([\w.]+\)",),
    directives=(r"\.option push",),
    leaves_modes=".option pop",
)
