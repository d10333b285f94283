"""What verified RISC-V assembly may hold besides instructions."""

from ntt_gen.machine.source import AddressStep, SourceRules

_PCREL_HI20, _PCREL_LO12_I, _HI20, _LO12_I = 23, 24, 26, 27  # R_RISCV_*

RULES = SourceRules(
    comment="#",
    modes=(".option norvc", ".option norelax"),
    address_operands=(r"%(pcrel_)?(hi|lo)\([\w.]+\)",),
    directives=(r"\.option push",),
    address_sequences=(
        (AddressStep("lui", _HI20), AddressStep("addi", _LO12_I)),
        (AddressStep("auipc", _PCREL_HI20), AddressStep("addi", _PCREL_LO12_I)),
    ),
    leaves_modes=".option pop",
)
