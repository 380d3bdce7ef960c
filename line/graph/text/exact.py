"""The one form in which Line writes a network for itself, in storage, links and hand-ins.

The edges come first, then the vertices that have no edge, and then the values of h:

    A -> "Hà Nội" 2.5
    "CS-101":
    h(A) = 3

Reading it involves no guess: a text either has this form, or it does not.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.network import MAX_WEIGHT, Network
from line.graph.text.words import is_name, number_in
from line.support.decimals import exact_text

if TYPE_CHECKING:
    from line.graph.graph import NamedEdge

_PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"


class _OtherFormError(Exception):
    pass


def write(network: Network) -> str:
    """The network as text. Only a network with an edge shows whether it is directed."""
    lines = []
    joined = set()
    for start, end, weight in network.edges:
        ending = " " + exact_text(weight) if network.has_weights else ""
        lines.append(_quoted(start) + _sign(network.directed) + _quoted(end) + ending)
        joined.update([start, end])
    lines += [_quoted(name) + ":" for name in network.names if name not in joined]
    for name in network.names:
        if name in network.h:
            lines.append(f"h({_quoted(name)}) = {exact_text(network.h[name])}")
    return "\n".join(lines)


def read(text: str, directed: bool | None = None) -> Network | None:
    """The network that `write` gave this text for, or None if the text has any other form."""
    try:
        return _network_in(text.split("\n"), directed)
    except _OtherFormError:
        return None


def _network_in(lines: list[str], directed: bool | None) -> Network:
    edges: list[NamedEdge] = []
    alone: list[str] = []
    h: dict[str, float] = {}
    are_weighted = set()
    for line in lines:
        if line.startswith("h("):
            name, rest = _name_at_start(line[2:])
            h[name] = _number(_after(") = ", rest))
            continue
        name, rest = _name_at_start(line)
        if rest == ":":
            alone.append(name)
            continue
        if directed is None:
            directed = rest.startswith(_sign(True))
        end, rest = _name_at_start(_after(_sign(directed), rest))
        edges.append((name, end, _number(_after(" ", rest)) if rest else 1))
        are_weighted.add(bool(rest))
        if alone or h or len(are_weighted) > 1:
            raise _OtherFormError
    return Network(edges, bool(directed), alone, h)


def _sign(directed: bool) -> str:
    return " -> " if directed else " -- "


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"' if name.strip(_PLAIN) else name


def _name_at_start(text: str) -> tuple[str, str]:
    """The name that a text begins with, and the rest of the text."""
    if text.startswith('"'):
        # No name has a line break, so one can stand for each doubled quote.
        inside, closing, _ = text[1:].replace('""', "\n").partition('"')
        name = inside.replace("\n", '"') if closing else ""
        rest = text[len(inside) + inside.count("\n") + 2 :]
    else:
        rest = text.lstrip(_PLAIN)
        name = text[: len(text) - len(rest)]
    if not is_name(name):
        raise _OtherFormError
    return name, rest


def _after(beginning: str, text: str) -> str:
    if not text.startswith(beginning):
        raise _OtherFormError
    return text[len(beginning) :]


def _number(text: str) -> float:
    number = None if "," in text else number_in(text)
    if number is None or abs(number) > MAX_WEIGHT:
        raise _OtherFormError
    return number
