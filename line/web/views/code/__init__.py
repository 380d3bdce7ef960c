"""The code view, which loads on first use."""
