# The taint check of every scheme, as gcc and clang compile it at -Os, -O2 and -O3.
apt_install gcc-arm-none-eabi gcc-riscv64-unknown-elf
pytest -q tests/system/test_constant_time.py
