"""`functools.cache`, where there is one. MicroPython has none, and works things out again."""

import functools

cache = getattr(functools, "cache", lambda function: function)
