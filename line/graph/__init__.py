"""Graphs: what a search may ask of one, the board as one, and the ways to store its edges."""
