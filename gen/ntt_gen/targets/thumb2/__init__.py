"""Thumb-2 as ARMv7-M has it, with the DSP extension and the FPU's moves."""
