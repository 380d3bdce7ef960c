"""Programming tasks: running a student's code somewhere else, and judging what comes back."""
