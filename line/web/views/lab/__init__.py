"""The lab view, which loads on first use."""
