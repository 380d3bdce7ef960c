"""Scenarios that must give the same answer on every interpreter. Each has a `run()`."""
