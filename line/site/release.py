"""One release of the product, as a hosted site and as a single file."""

from __future__ import annotations

import gzip
import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import PurePosixPath

from line.site import page, parts
from line.site.sources import ROOT, Runtime, licences, read, runtime_paths

SINGLE_FILE = "line.html"
WORKER = "worker.js"
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}
# In the single file, scripts and data go by addresses under a name that can never resolve.
_NOWHERE = "https://line.invalid/"
_ICON_SIDES = (192, 512)


def media_type(name: str) -> str:
    return MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


def _digest(*contents: bytes) -> str:
    return sha256(b"".join(sha256(content).digest() for content in contents)).hexdigest()[:12]


def _runtime_files(runtime: Runtime) -> dict[str, bytes]:
    """`.mjs` becomes `.js`, because many hosts do not know that the first is JavaScript."""
    files = {}
    for path in runtime_paths(runtime):
        content = path.read_bytes()
        if path.suffix in (".js", ".mjs"):
            content = re.sub(rb"//# sourceMappingURL=\S+\s*$", b"", content)
            content = content.replace(b"pyodide.asm.mjs", b"pyodide.asm.js")
        files[path.name.replace(".mjs", ".js")] = content
    return files


class Release:
    """Every file that the page loads has a hash in its name, so releases cannot be mixed."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        own = _runtime_files(runtime)
        self.folder = f"runtime-{_digest(*own.values())}/"
        self.files = {self.folder + name: content for name, content in own.items()}
        self.parts = {}
        for name, sources in parts.collect(runtime).items():
            content = parts.pack(sources)
            self.parts[name] = f"parts/{name}-{_digest(content)}.json"
            self.files[self.parts[name]] = content

    def site(self, offline: bool = True) -> dict[str, bytes]:
        """The hosted site, less the single file. `offline` gives it a service worker."""
        files = self.files | {
            f"icon-{side}.png": (ROOT / f"assets/icons/icon-{side}.png").read_bytes()
            for side in _ICON_SIDES
        }
        files["line.webmanifest"] = read("assets/line.webmanifest").encode()
        worker = read("assets/worker.js")
        release_id = _digest(self._index("", offline), worker.encode(), *files.values())
        constants = f"const RELEASE = {json.dumps(release_id)};\n"
        constants += f"const FILES = {json.dumps(sorted(files))};\n"
        return files | {
            "index.html": self._index(release_id, offline),
            WORKER: (constants + worker if offline else read("assets/retire.js")).encode(),
            "licences.txt": licences(self.runtime).encode(),
            ".nojekyll": b"",
        }

    def single_file(self) -> bytes:
        """The whole product in one page."""
        imports, packed = {}, []
        for name, content in self.files.items():
            if name.endswith(".js"):
                content = _absolute_imports(content, _NOWHERE + self.folder)
                imports[_NOWHERE + name] = f"data:text/javascript;base64,{_base64(content)}"
            else:
                text = _base64(gzip.compress(content, 6, mtime=0))
                attributes = f'id="{_NOWHERE}{name}" data-type="{media_type(name)}"'
                packed.append(f'<script type="text/plain" {attributes}>{text}</script>')
        head = f'<script type="importmap">{json.dumps({"imports": imports})}</script>\n'
        head += f"<script>{read('assets/single.js')}</script>"
        packed.append(f'<script type="text/plain" id="licences">{licences(self.runtime)}</script>')
        html = self._page(_NOWHERE, head, single=True)
        return html.replace("</body>", "\n".join([*packed, "</body>"])).encode()

    def _index(self, release_id: str, offline: bool) -> bytes:
        head = [
            # The page puts these in once it is ready, so that they do not compete with its start.
            '<template id="installable"><link rel="manifest" href="line.webmanifest">',
            '<link rel="apple-touch-icon" href="icon-192.png"></template>',
        ]
        for name in self.files:
            if name.endswith(".js"):
                head.append(f'<link rel="modulepreload" href="{name}">')
            elif name.endswith(".wasm") or name == self.parts["start"]:
                head.append(f'<link rel="preload" as="fetch" crossorigin href="{name}">')
        worker = WORKER if offline else ""
        return self._page(
            "./", "\n".join(head), id=release_id, worker=worker, download=SINGLE_FILE
        ).encode()

    def _page(self, base: str, head: str, **details: object) -> str:
        release: dict[str, object] = {
            "runtime": self.runtime.name,
            "core": f"{base}{self.folder}core.js",
            "parts": {name: base + path for name, path in self.parts.items()},
            "single": False,
            "worker": "",
            "download": "",
            "course": "",  # A course package sets this to the address that it opens at.
        }
        interpreter = f"{base}{self.folder}{self.runtime.name}.js"
        return page.render(self.runtime, interpreter, release | details, head)


def _absolute_imports(script: bytes, folder: str) -> bytes:
    """A module that is loaded from a `data:` address has no folder to be relative to."""
    return re.sub(rb'"\./([\w-]+\.js)"', rf'"{folder}\1"'.encode(), script)


def _base64(content: bytes) -> str:
    return b64encode(content).decode()
