"""The worked examples, as addresses. The catalogue has a sentence on the point of each.

In `examples.txt` each has a line with its name and its options, and then its graph. The option
`digits=costs` says that a board's digits are not balls. A network has the option `at`, and is
written just as the lab would write it.
"""

from __future__ import annotations

from collections import OrderedDict

from line.links.address import Fields, parse
from line.support.resources import read_resource

_PARAGRAPHS = [each.strip().split("\n") for each in read_resource("lab/examples.txt").split("\n\n")]
EXAMPLES = OrderedDict([(lines[0].partition(" ")[0], lines) for lines in _PARAGRAPHS])
BOARD_EXAMPLES = [name for name, lines in EXAMPLES.items() if "&at=" not in lines[0]]


def example_fields(name: str) -> Fields:
    heading, *rows = EXAMPLES[name]
    fields = dict(parse(heading.partition(" ")[2]), example=name)
    if "at" in fields:
        fields["network"] = "\n".join(rows)
    elif fields.pop("digits", "") == "costs":
        fields["costs"] = "-".join(rows).replace(".", "1")
        fields["board"] = "-".join(["." * len(row) for row in rows])
    else:
        fields["board"] = "-".join(rows)
    return fields


def example_on(layout: Fields) -> str:
    """The first worked example that has this graph, with its costs and its ends, or ""."""
    for name in EXAMPLES:
        fields = example_fields(name)
        if all(fields.get(field) == layout[field] for field in layout):
            return name
    return ""
