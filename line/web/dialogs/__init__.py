"""Dialogs that every view offers."""
