"""The page. Nothing outside this package touches the browser."""
