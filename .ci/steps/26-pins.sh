# Every preset, benchmark, host and scheme has a pinned plan that still fits, and is no slower than it was.
basename -s .jsonl params/plans/*.jsonl | xargs -P 2 -n 1 ntt-gen pin params/plans --check --target
pytest -q tests/system/test_annealer.py
