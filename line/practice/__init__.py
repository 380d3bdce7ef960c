"""Exercises that are made from a seed and mark themselves."""
