"""Calls to the browser: the document, storage, files, timers, keys and taps."""
