"""The catalogues, in the language on show."""

from __future__ import annotations

from line.support.decimals import DECIMAL_MARKS
from line.support.markup import escape
from line.support.messages import LANGUAGES, InputError, Message, translate
from line.support.messages import worded as worded_in
from line.web.platform.browser import bridge
from line.web.platform.dom import Js, root, to_js, window

language: str = bridge.firstLanguage
arrived = {language}
# The elements that `fill` writes to, the attribute that holds each one's key, and what is written.
_FILLED = (
    ("[data-t]", "data-t", "textContent"),
    ("[data-label]", "data-label", "ariaLabel"),
    ("button[data-label]", "data-label", "title"),
)


def choose(wishes: list[str]) -> str:
    """The first language that Line has, among `wishes` and then the browser's languages.

    It is used from now on if its words have arrived.
    """
    global language
    preferred = [tag[:2] for tag in window.String(window.navigator.languages).lower().split(",")]
    chosen = next(code for code in wishes + preferred + ["en"] if code in LANGUAGES)
    language = root.lang = chosen if chosen in arrived else language
    return chosen


def next_language() -> str:
    codes = sorted(LANGUAGES)
    return codes[(codes.index(language) + 1) % len(codes)]


def text(key: str, **details: object) -> str:
    return translate(language, key, details)


def html(key: str, **details: object) -> str:
    return escape(translate(language, key, details))


def sentence(message: Message) -> str:
    return translate(language, *message)


def worded(words: object) -> str:
    """A message in the language on show, or a user's own text as it is."""
    return str(worded_in(language, words))


def paragraph(messages: list[Message]) -> str:
    """Several sentences, as HTML."""
    return escape(" ".join(map(sentence, messages)))


def with_decimal_mark(figures: str) -> str:
    """Numbers that were written with a point, as the language on show writes them."""
    return figures.replace(".", DECIMAL_MARKS.get(language, "."))


def date_and_time(time: int) -> str:
    """A time, in milliseconds since 1970, as the language on show writes it."""
    return str(window.Date.new(time / 1.0).toLocaleString(language))


def day(date: str) -> str:
    """A date such as 2027-01-31, as the language on show writes it."""
    style = to_js({"dateStyle": "medium"})
    return str(window.Date.new(date + "T12:00").toLocaleDateString(language, style))


def explain(error: InputError) -> str:
    return translate(language, error.key, error.details)


def fill(within: Js) -> None:
    """Write the text of every `data-t` element, and the name of every `data-label` one."""
    for selector, name, field in _FILLED:
        keys = bridge.valuesOf(within, selector, name)
        if keys:
            texts = [translate(language, key, {}) for key in keys.split("\t")]
            bridge.setEach(within, selector, field, "\t".join(texts))


def button(key: str, action: str, value: str = "", style: str = "") -> str:
    attributes = f'class="{style}" data-action="{action}" data-value="{escape(value)}"'
    return f"<button {attributes}>{html(key)}</button>"
