"""Addresses: how a place in the page, a board or a lesson is written in a link."""
