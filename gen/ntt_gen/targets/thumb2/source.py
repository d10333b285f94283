"""What verified Thumb-2 assembly may hold besides instructions."""

from ntt_gen.machine.source import SourceRules

RULES = SourceRules(
    comment="@",
    modes=(".syntax unified", ".thumb"),
    address_operands=(
        r"#:(lower|upper)16:[\w.]+",
        r"#:lower16:\([\w.]+ - \(\. \+ 12\)\)",
        r"#:upper16:\([\w.]+ - \(\. \+ 8\)\)",
    ),
    directives=(r"\.thumb_func", r"\.fpu [\w-]+", r"\.eabi_attribute \w+, ?\d+"),
    code_flags=("ax", "0x20000006"),  # the second adds SHF_ARM_PURECODE
    empty_sections=('.section .text,"0x20000006",%progbits',),
    landing_pad=(".inst.w 0xf3af800f", ".eabi_attribute 74, 1"),
)
