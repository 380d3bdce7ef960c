"""Boards as text. `files` cuts a text into rows of cells, and `cells` reads their symbols."""
