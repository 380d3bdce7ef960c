"""Boards as text. `files` reads what people save, and `cells` the rows that they come to."""
