"""Transforms, and the operations on the factors that they split a ring into."""
