"""Builds and serves the page. This package runs on CPython only."""
