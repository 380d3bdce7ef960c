"""Where a teacher marks hand-ins."""
