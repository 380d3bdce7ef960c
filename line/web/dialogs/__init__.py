"""The dialogs, which load on first use."""
