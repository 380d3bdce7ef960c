"""Runs a student's file, and reports what it did. It judges nothing.

This is the only part of Line that shares an interpreter with that file: a process of its own for
the command, and Pyodide in a sandbox for the page. It needs CPython, and imports nothing else of
Line. Start reading at `run.handle`.
"""
