"""Prints every measured figure as a Markdown table. Name sections to run only those."""

import sys
from collections.abc import Callable, Iterator

from tools.bench import (
    calls,
    coach,
    command,
    earlier,
    interaction,
    memory,
    networks,
    searches,
    start,
    taps,
    terrain,
)

SECTIONS: dict[str, Callable[[], Iterator[list[str]]]] = {
    "python": searches.table,
    "terrain": terrain.table,
    "networks": networks.table,
    "calls": calls.table,
    "command": command.table,
    "start": start.table,
    "earlier": earlier.table,
    "taps": taps.table,
    "page": lambda: interaction.table(interaction.FEATURES, ["MicroPython"]),
    "tenfold": lambda: interaction.table(interaction.TENFOLD, ["MicroPython"]),
    "pyodide": lambda: interaction.table(interaction.FEATURES, ["Pyodide"]),
    "memory": memory.table,
    "coach": coach.table,
}

for name in sys.argv[1:] or SECTIONS:
    if name not in SECTIONS:
        sys.exit(f"The sections are {', '.join(SECTIONS)}")
    print(f"\n## {name}\n")
    for number, row in enumerate(SECTIONS[name]()):
        print("| " + " | ".join(row) + " |", flush=True)
        if number == 0:
            print("|---" * len(row) + "|")
