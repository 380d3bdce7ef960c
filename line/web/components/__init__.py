"""Pieces of page. Each is made on an element and given its callbacks, so a page can have many."""
