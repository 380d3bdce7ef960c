"""The coach's trainer: `train.py`, with the game and the coach again in a form that compiles."""
