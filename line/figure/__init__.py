"""Pictures of a graph as SVG: for the page, for slides and for worksheets."""
