"""The play view."""
