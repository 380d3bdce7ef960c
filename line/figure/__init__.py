"""Pictures of a board as SVG: for the page, for slides and for worksheets."""
