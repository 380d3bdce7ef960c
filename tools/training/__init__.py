"""The parts of `tools/train_coach.py`: the game and the coach again, in a form that compiles."""
