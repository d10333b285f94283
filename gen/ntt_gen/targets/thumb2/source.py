"""What verified Thumb-2 assembly may hold besides instructions."""

from ntt_gen.machine.source import AddressStep, SourceRules

_MOVW_ABS_NC, _MOVT_ABS, _MOVW_PREL_NC, _MOVT_PREL = 47, 48, 49, 50  # R_ARM_THM_*

RULES = SourceRules(
    comment="@",
    modes=(".syntax unified", ".thumb"),
    address_operands=(
        r"#:(lower|upper)16:[\w.]+",
        r"#:lower16:\([\w.]+ - \(\. \+ 12\)\)",
        r"#:upper16:\([\w.]+ - \(\. \+ 8\)\)",
    ),
    directives=(r"\.thumb_func", r"\.fpu [\w-]+", r"\.eabi_attribute \w+, ?\d+"),
    address_sequences=(
        (AddressStep("movw", _MOVW_ABS_NC), AddressStep("movt", _MOVT_ABS)),
        (AddressStep("movw", _MOVW_PREL_NC), AddressStep("movt", _MOVT_PREL), AddressStep("add_pc", None)),
    ),
    veneer_scratch=("r12", "N", "Z", "C", "V"),
    unaligned_guard="#if !defined(__ARM_FEATURE_UNALIGNED)",
    code_flags=("ax", "0x20000006"),  # the second adds SHF_ARM_PURECODE
    empty_sections=('.section .text,"0x20000006",%progbits',),
    landing_pad=(".inst.w 0xf3af800f", ".eabi_attribute 74, 1"),
)
