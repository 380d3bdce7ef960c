"""The views, a folder each. Only the one on show is in the document."""
