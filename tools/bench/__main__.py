"""Prints every measured figure as a Markdown table. Name sections to run only those."""

import sys
from collections.abc import Callable, Iterator

from tools.bench import command, interaction, memory, searches, start, terrain

SECTIONS: dict[str, Callable[[], Iterator[list[str]]]] = {
    "python": searches.table,
    "terrain": terrain.table,
    "command": command.table,
    "start": start.table,
    "page": interaction.table,
    "memory": memory.table,
}

for name in sys.argv[1:] or SECTIONS:
    if name not in SECTIONS:
        sys.exit(f"The sections are {', '.join(SECTIONS)}")
    print(f"\n## {name}\n")
    for number, row in enumerate(SECTIONS[name]()):
        print("| " + " | ".join(row) + " |", flush=True)
        if number == 0:
            print("|---" * len(row) + "|")
