"""Turns `index.html` into the page of one release."""

import json
import re
import tomllib
from html import escape
from urllib.parse import quote

from line.site.sources import RUNTIMES, Runtime, read
from line.support.markup import script_value

_STYLESHEET = r'<link rel="stylesheet" href="(.+?)">'


def render(runtime: Runtime, interpreter: str, release: dict[str, object], head: str) -> str:
    """The page with its styles and scripts inside it. `head` is markup that loads the runtime."""
    settings = tomllib.loads(read("pyscript.toml"))
    config = settings | {"interpreter": interpreter}
    page = read("index.html")
    page = re.sub(_STYLESHEET, lambda m: f"<style>{lean_styles(read(m[1]))}</style>", page)
    page = re.sub(r'<script src="(.+?)">', lambda m: f"<script>{_lean_script(read(m[1]))}", page)
    icon = "assets/icons/icon.svg"
    page = page.replace(icon, "data:image/svg+xml," + quote(read(icon).strip(), safe=" =/:"))
    page = page.replace(
        'type="mpy" config="pyscript.toml"',
        f'type="{runtime.script_type}" config="{escape(json.dumps(config))}"',
    )
    # PyScript loads every plugin for a kind of script that has no settings, even an unused kind.
    (unused,) = {other.script_type for other in RUNTIMES.values()} - {runtime.script_type}
    page = page.replace(
        "</dialog>",
        f"</dialog>\n<{unused}-config hidden>{script_value(settings)}</{unused}-config>",
    )
    described = f"<script>window.lineRelease = {script_value(release)}</script>"
    return page.replace("<!-- build: runtime -->", f"{described}\n{head}")


def lean_styles(source: str) -> str:
    """A stylesheet without its comments, or the spaces that only lay it out."""
    words = " ".join(re.sub(r"(?s)/\*.*?\*/", "", source).split())
    return re.sub(r" ?([{};,]) ?|(:) ", r"\1\2", words).replace(";}", "}")


def _lean_script(source: str) -> str:
    """A script without its indentation, or the lines that are only a `//` comment."""
    return re.sub(r"(?m)^ *(?://.*\n)?", "", source)
