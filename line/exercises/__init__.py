"""The kinds of exercise, each made from a seed, and the forms that an answer takes."""
