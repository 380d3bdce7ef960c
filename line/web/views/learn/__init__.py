"""The lessons, which load on first use."""
