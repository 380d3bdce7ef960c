"""The searches. Each runs on any store, and none changes the store that it runs on."""
