"""Calls to the browser, with no knowledge of Line."""
