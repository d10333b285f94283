"""Simulated annealing on the order of a loop's instructions, and on which values stay in registers.

It serves Keccak's round and the bodies of transforms alike. Each is first translated into the rows of
`rows.py`. Numba compiles these modules, so only the offline searches import them.
"""
