"""The board as a graph: empty cells are vertices, and two that share a side are joined."""
