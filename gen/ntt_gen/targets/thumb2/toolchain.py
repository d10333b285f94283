"""What compilers and linkers must be told of Thumb-2."""

from ntt_gen.machine.compilers import Compilers

COMPILERS = Compilers(
    gnu_prefix="arm-none-eabi-",
    fixed_register_flag="-ffixed-r{}",
    position_independent_flags=("-fPIC",),
    runtime="runtime.c",
    gnu_flags=("-mthumb",),
    fpu_flags=("-mfpu=fpv4-sp-d16", "-mfloat-abi=softfp"),
    unwind_sections=(".ARM.exidx*", ".ARM.extab*"),
    reservable_in_c=(9,),
)
