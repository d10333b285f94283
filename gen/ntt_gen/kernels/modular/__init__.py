"""Arithmetic mod q on registers: products by constants, reductions, and sums of products."""
