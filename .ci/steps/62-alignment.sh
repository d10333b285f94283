# Runs default output in QEMU with alignment traps on, with buffers at every offset.
apt_install gcc-arm-none-eabi make qemu-system-arm
pytest -q tests/system/alignment
