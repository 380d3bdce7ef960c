"""The drawing of the network on show. The latest is kept, since a new one takes a while."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.drawing import Drawing
from line.support.work import Work

if TYPE_CHECKING:
    from line.links.network_layout import NetworkLayout

_latest: list[Drawing] = []


def drawing_of(layout: NetworkLayout) -> Work[Drawing]:
    if not (_latest and (_latest[0].network, _latest[0].places) == (layout.network, layout.places)):
        _latest[:] = [(yield from Drawing(layout.network, layout.places).prepare())]
    return _latest[0]
