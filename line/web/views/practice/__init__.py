"""The practice view, which loads on first use."""
