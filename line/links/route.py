"""A place in the page, and how it is written as an address."""

from __future__ import annotations

from line.links.address import Fields, choice, encode, parse
from line.links.shared import fields_in
from line.support.messages import LANGUAGES, InputError

VIEWS = ("play", "learn", "lab", "practice", "code", "teach", "grades")
# The bar has a tab for each view, and these two more, which lead into the play view.
TAB_OPTIONS = {"daily": {"daily": "today"}, "puzzles": {"puzzle": "rated"}}
_NOT_THE_VIEWS = ("view", "back", "lang", "embed", "carry")


class Route:
    """A view with its options. `back` is where the visitor came from, to return to."""

    def __init__(
        self, view: str = "play", options: Fields | None = None, back: Route | None = None
    ) -> None:
        self.view = view
        self.options = options or {}
        self.back = back

    def fields(self) -> Fields:
        fields = dict(self.options, view=self.view)
        if self.back:
            fields["back"] = encode(self.back.fields())
        return fields


class Address:
    """A parsed address: its route, its language and its other page options.

    A bad page option is left out, and is kept as the `error`.
    `carries_work` is set when a frame opens a tab of its own, to which its work should come too.
    """

    def __init__(self, text: str) -> None:
        self.error: InputError | None = None
        try:
            self._fields = fields_in(text)
        except InputError as error:
            self.error = error
            self._fields = {}
        self.language = self._choice("lang", tuple(LANGUAGES), "")
        self.embedded = self._choice("embed", ("0", "1"), "0") == "1"
        self.carries_work = self._fields.get("carry") == "1"
        self.route = _route(self._choice("view", VIEWS, "play"), self._fields, 2)

    def _choice(self, name: str, choices: tuple[str, ...], default: str) -> str:
        try:
            return choice(self._fields, name, choices, "") if name in self._fields else default
        except InputError as error:
            self.error = error
            return default


def tab_of(route: Route) -> str:
    """The tab that stands for a place. A replay belongs to the game that it was opened from."""
    if route.view != "play":
        return "teach" if route.view == "grades" else route.view
    if "moves" in route.options and route.back and route.back.view == "play":
        return tab_of(route.back)
    return (
        "puzzles" if "puzzle" in route.options else "daily" if "daily" in route.options else "play"
    )


def write_address(route: Route, language: str = "", embedded: bool = False) -> str:
    """The part of the address after the `#`. It is empty for the player's own game."""
    fields = route.fields()
    if route.view == "play":
        del fields["view"]
    if language:
        fields["lang"] = language
    if embedded:
        fields["embed"] = "1"
    if "i1" in fields and "kinds" in fields:
        # An assignment's link is long. It ends with a field that it needs, so that a cut shows.
        last = {"kinds": fields.pop("kinds")}
        return encode(fields) + "&" + encode(last)
    return encode(fields)


def _route(view: str, fields: Fields, ways_back: int) -> Route:
    """The route in the fields, with at most `ways_back` levels of `back`.

    Two are enough: from the lab to a replay, and from there to its game.
    """
    options = {name: value for name, value in fields.items() if name not in _NOT_THE_VIEWS}
    back = parse(fields.get("back", "")) if ways_back else {}
    if back.get("view") in VIEWS:
        return Route(view, options, _route(back["view"], back, ways_back - 1))
    return Route(view, options)
