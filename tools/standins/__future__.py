"""MicroPython has no `__future__`, and already treats annotations as this one asks."""

annotations = True
