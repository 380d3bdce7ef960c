"""A whole program in a lesson, with the lines lit that it has gained since an earlier one."""

from difflib import SequenceMatcher
from pathlib import Path

from line.lab.source import coloured
from line.support.checks import one_of


def listing(folder: Path, name: str, earlier: str) -> str:
    """The HTML of the program `name`, with the lines marked that are new since `earlier`.

    Both are files in the folder, but `earlier` may be "".
    """
    lines = _lines_of(folder, name)
    kept = set(range(len(lines)))
    if earlier:
        blocks = SequenceMatcher(None, _lines_of(folder, earlier), lines).get_matching_blocks()
        kept = {number for _, first, size in blocks for number in range(first, first + size)}
    shown = [
        coloured(line) if number in kept or not line else f"<mark>{coloured(line)}</mark>"
        for number, line in enumerate(lines)
    ]
    return '<pre class="program" tabindex="0"><code>' + "\n".join(shown) + "</code></pre>"


def _lines_of(folder: Path, name: str) -> list[str]:
    names = sorted(path.stem for path in folder.glob("*.py"))
    path = folder / (one_of("the program", name, names) + ".py")
    return path.read_text(encoding="utf-8-sig").splitlines()
