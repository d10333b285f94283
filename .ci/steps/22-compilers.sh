# The default outputs under GCC 11, 12 and 14, and Clang 14 and the bundled one.
apt_install gcc-arm-none-eabi libnewlib-arm-none-eabi gcc-riscv64-unknown-elf gcc-11-arm-linux-gnueabi \
    libc6-dev-armel-cross clang-14
export NTT_GEN_NEW_GCC=$PWD/build/new-gcc
.ci/new-gcc.sh "$NTT_GEN_NEW_GCC"
pytest -q tests/system/test_compilers.py
