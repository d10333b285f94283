"""Unicorn as a 32-bit RISC-V core."""

import unicorn
from unicorn import riscv_const

from ntt_gen.machine.runner import Runner

RUNNER = Runner(
    create=lambda _: unicorn.Uc(unicorn.UC_ARCH_RISCV, unicorn.UC_MODE_RISCV32),
    register_ids={number: riscv_const.UC_RISCV_REG_X0 + number for number in range(1, 32)},
    pc_id=riscv_const.UC_RISCV_REG_PC,
)
