"""The bar that tells the visitor of a problem. It takes room from the view and covers nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web import words
from line.web.dom import find

if TYPE_CHECKING:
    from line.messages import InputError

_bar = find("#notice")
_shown: list[tuple[str, dict[str, object]]] = []


def tell(key: str, **details: object) -> None:
    if key == "page.saving_again":
        _shown[:] = [message for message in _shown if message[0] != "page.not_saving"]
    elif (key, details) not in _shown:
        _shown[:] = _shown[-2:] + [(key, details)]
    redraw()


def complain(error: InputError) -> None:
    in_dialog = find("#dialog[open] #dialog-message")
    if in_dialog:
        in_dialog.className = "bad"
        in_dialog.textContent = words.explain(error)
    else:
        tell(error.key, **error.details)


def redraw() -> None:
    _bar.hidden = not _shown
    find("p", _bar).textContent = " ".join([words.text(key, **more) for key, more in _shown])


def dismiss(_: str = "") -> None:
    _shown.clear()
    redraw()


def drop_errors() -> None:
    """Complaints about one address or file mean nothing at the next; news of storage does."""
    _shown[:] = [message for message in _shown if message[0].startswith("page.")]
    redraw()
