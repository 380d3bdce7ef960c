"""The teacher's view: making assignments, handing them out, and embedding."""
