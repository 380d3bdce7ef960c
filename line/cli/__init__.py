"""The `line-game` command."""
