"""The searches. `catalogue.py` lists them.

A search is a generator that takes a `Problem`, yields its steps (see `step.py`), and returns an
answer (see `answers.py`).
A comment such as `# [take]` ties a line to the pseudocode's line of that name. The lab lights both.
"""
