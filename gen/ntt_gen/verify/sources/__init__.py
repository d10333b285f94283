"""Checks on the text of a folder: that every build gets the proved bytes, and that its headers are true.

They are allow-lists: whatever they do not know is refused. They share no code with what wrote the files.
"""
