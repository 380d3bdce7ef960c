"""The worked examples, as addresses. The catalogue has a sentence on the point of each.

In `examples.txt` each has a line with its name and its options, and then its board. The
option `digits=costs` says that its digits are not balls.
"""

from __future__ import annotations

from collections import OrderedDict

from line.links.address import Fields, parse
from line.support.resources import read_resource

_PARAGRAPHS = [each.split() for each in read_resource("lab/examples.txt").split("\n\n")]
EXAMPLES = OrderedDict([(words[0], words[1:]) for words in _PARAGRAPHS])


def example_fields(name: str) -> Fields:
    address, *rows = EXAMPLES[name]
    fields = dict(parse(address), example=name, board="-".join(rows))
    if fields.pop("digits", "") == "costs":
        fields["costs"] = fields["board"].replace(".", "1")
        fields["board"] = "-".join(["." * len(row) for row in rows])
    return fields


def example_on(layout: Fields) -> str:
    """The first worked example that has this board, with its costs and its ends, or ""."""
    for name in EXAMPLES:
        fields = example_fields(name)
        if all(fields.get(field) == layout[field] for field in layout):
            return name
    return ""
