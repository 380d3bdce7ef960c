"""The coach's trainer: `train.py`, with the game and the coach again in a form that compiles."""

import os

# numba reads this as it is imported. With it, a layer's lanes are added several at a time.
os.environ.setdefault("NUMBA_SLP_VECTORIZE", "1")
