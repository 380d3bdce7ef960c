"""What the page needs to edit and run programs. It fetches these only when they are used."""

import json
import re
from pathlib import Path

from line.site.sources import PACKAGE, ROOT, SiteError

_OWN = ("assets/code/editor.js", "assets/code/sandbox.js")
_IMPORT = re.compile(r"""^((?:import|export|\}).*\bfrom )['"]([^'".][^'"]*)['"];?$""", re.M)


def editor_packages() -> dict[str, Path]:
    """Each npm package that the editor imports, directly or not, with its one module."""
    found: dict[str, Path] = {}
    waiting = [ROOT / name for name in _OWN]
    while waiting:
        for _, name in _IMPORT.findall(waiting.pop().read_text(encoding="utf-8")):
            if name not in found:
                folder = ROOT / "node_modules" / name
                if not folder.is_dir():
                    raise SiteError(f"the editor is missing: run `npm ci` in {ROOT}")
                about = json.loads((folder / "package.json").read_text(encoding="utf-8"))
                found[name] = folder / about["exports"]["import"]
                waiting.append(found[name])
    return found


def scripts() -> dict[str, bytes]:
    """The editor's scripts by file name. Imports are rewritten to those names, in one folder."""
    paths = {Path(name).name: ROOT / name for name in _OWN}
    paths |= {_file_name(name): path for name, path in sorted(editor_packages().items())}
    texts = {name: path.read_text(encoding="utf-8") for name, path in paths.items()}
    return {
        name: _IMPORT.sub(lambda match: f'{match[1]}"./{_file_name(match[2])}";', text).encode()
        for name, text in texts.items()
    }


def runner() -> bytes:
    """The source of each of the runner's files, by name, as JSON."""
    paths = sorted((PACKAGE / "programs" / "runner").glob("*.py"))
    return json.dumps({path.name: path.read_text(encoding="utf-8") for path in paths}).encode()


def _file_name(package: str) -> str:
    return package.lstrip("@").replace("/", "-") + ".js"
