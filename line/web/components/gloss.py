"""The shine that the balls of every picture on the page share."""

from line.figure.palette import GLOSS
from line.web.platform.dom import document, find


def add_gloss() -> None:
    """Add the gradient to the body, once. Inside a hidden element it would not be drawn."""
    if not find("body > svg #ball-gloss"):
        document.body.insertAdjacentHTML(
            "afterbegin", f'<svg class="spoken" aria-hidden="true">{GLOSS}</svg>'
        )
