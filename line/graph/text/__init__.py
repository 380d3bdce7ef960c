"""Graphs from text. `files.py` detects a text's format, and calls that format's reader."""
