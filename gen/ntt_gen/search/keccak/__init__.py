"""The offline search for Keccak plans: `python -m ntt_gen.search.keccak --help`."""
