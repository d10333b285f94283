"""A generator of verified NTT and Keccak assembly for microcontrollers. The API is `ntt_gen.api`."""
