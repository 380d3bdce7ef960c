"""The tables of all searches and of all stores."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.stores import STORES
from line.lab import comparison
from line.lab.comparison import Comparison
from line.search.catalogue import path_finders
from line.support.work import Work
from line.web.platform.dom import flag
from line.web.words import html, with_decimal_mark

if TYPE_CHECKING:
    from line.lab.setup import Setup


def of_searches(setup: Setup) -> Work[str]:
    table = yield from comparison.of_searches(setup)
    titles = ["lab.algorithm", "lab.cost", "lab.steps", "lab.expanded", "lab.largest_frontier"]
    rows = [
        (name, html(f"search.{name}_name"))
        for name in path_finders()
        if table[name] is not None or not setup.network
    ]
    method = setup.methods[0]
    note = html("lab.table_note", h=html("lab." + method.heuristic), w=method.weight)
    return _table(list(map(html, titles)), rows, table, method.algorithm) + f"<p>{note}</p>"


def of_stores(setup: Setup) -> Work[str]:
    table = yield from comparison.of_stores(setup)
    reads = html("lab.reads") + ": " + html(f"search.{setup.methods[0].algorithm}_name")
    rows = [
        (name, html("lab." + name))
        for name in STORES
        if table[name] is not None or not setup.network
    ]
    return _table([html("lab.store"), html("lab.memory"), reads], rows, table, setup.store)


def _table(titles: list[str], rows: list[tuple[str, str]], table: Comparison, chosen: str) -> str:
    parts = ["<tr>" + "".join([f'<th scope="col">{title}</th>' for title in titles]) + "</tr>"]
    for name, title in rows:
        cells = "".join([f"<td>{with_decimal_mark(figure)}</td>" for figure in table[name] or ()])
        if not cells:
            reason = html("lab.cannot_take" if table[name] is None else "lab.too_many_steps")
            cells = f'<td colspan="{len(titles) - 1}">{reason}</td>'
        current = flag("aria-current=true", name == chosen)
        parts.append(f'<tr{current}><th scope="row">{title}</th>{cells}</tr>')
    return "<table>" + "".join(parts) + "</table>"
