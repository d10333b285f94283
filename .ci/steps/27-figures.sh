# No row of the benchmark tables is slower than the docs say, and the README repeats them truly.
python .ci/figures.py
