"""The table of what each store costs, from running the search on all four."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.stores import STORES
from line.lab.search_story import search_on
from line.messages import InputError
from line.web.platform.dom import Output, find, flag, listen
from line.web.platform.timing import Job
from line.web.words import html

if TYPE_CHECKING:
    from line.lab.setup import Setup
    from line.web.platform.dom import Js
    from line.work import Work


class CostTable:
    """It is worked out only while it is unfolded, and only after the figure has been drawn."""

    setup: Setup

    def __init__(self, details: Js) -> None:
        self._details = details
        self._table = Output(find("div", details))
        self._job = Job()
        self._mode = ""
        listen(details, "toggle", lambda _: self.follow(self.setup))

    def follow(self, setup: Setup) -> None:
        self.setup = setup
        if setup.mode != self._mode:
            self._mode = setup.mode
            self._details.open = setup.mode == "graph"
        self.stop()
        if self._details.open and setup.mode != "compare":
            self._job.run(self._measure(), delay=50)

    def stop(self) -> None:
        self._job.cancel()

    def _measure(self) -> Work[None]:
        setup = self.setup
        found: dict[str, tuple[str, str]] = {}
        self._draw(found)
        for name in reversed(list(STORES)):
            try:
                store = STORES[name](setup.layout.board)
            except InputError:
                found[name] = html("lab.too_large"), "–"
            else:
                yield None
                for _ in search_on(store, setup.layout, setup.methods[0]).steps():
                    yield None
                found[name] = str(store.memory()), str(store.reads)
            self._draw(found)

    def _draw(self, found: dict[str, tuple[str, str]]) -> None:
        search = html("lab." + self.setup.methods[0].algorithm)
        rows = [
            f"<tr><th>{html('lab.store')}</th><th>{html('lab.memory')}</th>"
            f"<th>{html('lab.reads')}: {search}</th></tr>"
        ]
        for name in STORES:
            memory, reads = found.get(name, ("…", "…"))
            chosen = flag("aria-current=true", name == self.setup.store)
            title = html("lab." + name)
            rows.append(
                f'<tr{chosen}><th scope="row">{title}</th><td>{memory}</td><td>{reads}</td></tr>'
            )
        self._table.show("<table>" + "".join(rows) + "</table>")
