"""The coach that plays for points, in games with a move limit. The page fetches it for those."""
