"""The searches, one to a file. `catalogue.py` describes each of them.

A search is a generator. It knows the graph only by `neighbours` and `cost`. After each step it
yields the vertices that it has just expanded, and a (vertex, parent, cost) for each that it has
reached. It returns its path, or None.
"""
