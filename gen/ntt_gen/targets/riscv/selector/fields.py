"""Fields of a word."""

from ntt_gen.backend.selector.fields import Fields


class RiscvFields(Fields):
    """RV32IM has only shifts and masks to make them of."""
