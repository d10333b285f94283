# The committed outputs pass `ntt-gen verify` when built by GNU's tools.
apt_install gcc-arm-none-eabi gcc-riscv64-unknown-elf
pytest -q tests/system/test_gnu_toolchain.py
