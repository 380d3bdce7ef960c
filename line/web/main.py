"""Where the page's Python begins."""

from line.web import actions, kept, shell
from line.web.dom import root


def start() -> None:
    kept.load()
    actions.start()
    shell.start()
    root.setAttribute("data-started", "")
