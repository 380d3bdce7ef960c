"""Graphs from text. `files.py` tells which family a text is of, and each has a reader."""
