"""What compilers and linkers must be told of 32-bit RISC-V."""

from ntt_gen.machine.compilers import Compilers

COMPILERS = Compilers(
    gnu_prefix="riscv64-unknown-elf-",
    fixed_register_flag="-ffixed-x{}",
    position_independent_flags=("-fPIC",),
    runtime="runtime.S",
    # Relaxation would make the code depend on where the linker script puts the tables.
    linker_flags=("-m", "elf32lriscv", "--no-relax"),
)
