"""The searches. `catalogue.py` lists them, and `step.py` says what they yield.

A search is a generator that takes a `Problem`, yields its steps, and returns its path or None.
A comment such as `# [take]` ties a line to the pseudocode's line of that name. The lab lights both.
"""
