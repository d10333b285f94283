# Killed workers, signals, and too little memory or space. These tests need Linux, but no Debian package.
pytest -q tests/system/test_failures.py
