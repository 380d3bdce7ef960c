"""One release of the product, as a hosted site and as a single file."""

import gzip
import json
import re
from base64 import b64encode
from functools import lru_cache
from hashlib import sha256
from pathlib import PurePosixPath
from urllib.parse import quote

from line.site import code_files, notices, page, parts
from line.site.runtime_files import trimmed_files
from line.site.sources import ROOT, RUNTIMES, Runtime, read
from line.support.markup import script_value
from line.support.messages import LANGUAGES

SINGLE_FILE = "line.html"
FULL_FILE = "line-full.html"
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
# The signs that a script's `data:` address keeps as they are. Base64 would be a third longer.
_PLAIN = " !\"$&'()*+,/:;=>@[\\]^`{|}"

# For each download: the language of each of its parts, or "", and where that part is.
Addresses = dict[str, list[tuple[str, str]]]


def media_type(name: str) -> str:
    return MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


def _digest(*contents: bytes) -> str:
    return sha256(b"".join(sha256(content).digest() for content in contents)).hexdigest()[:12]


class Release:
    """One build. Every file that the page loads has a hash in its name, so releases cannot mix."""

    def __init__(self, runtime: Runtime, line_numbers: bool = False) -> None:
        self.runtime = runtime
        own = trimmed_files(runtime)
        self.folder = f"runtime-{_digest(*own.values())}/"
        self._runtime_files = {self.folder + name: content for name, content in own.items()}
        self._downloads = parts.collect(runtime, line_numbers)
        self._add_code()

    def site(self, offline: bool = True) -> dict[str, bytes]:
        """The hosted site, less the single files. `offline` gives it a service worker."""
        files, addresses = self._with_parts(shares=False)
        files |= {
            f"icon-{side}.png": (ROOT / f"assets/icons/icon-{side}.png").read_bytes()
            for side in _ICON_SIDES
        }
        files["line.webmanifest"] = read("assets/line.webmanifest").encode()
        worker = read("assets/worker.js")
        release_id = _digest(self._index("", offline, addresses), worker.encode(), *files.values())
        constants = f"const RELEASE = {json.dumps(release_id)};\n"
        constants += f"const FILES = {json.dumps(sorted(files))};\n"
        constants += f"const CODE_FILES = {json.dumps(sorted(self.code_files))};\n"
        return (
            files
            | self.code_files
            | {
                "index.html": self._index(release_id, offline, addresses),
                WORKER: (constants + worker if offline else read("assets/retire.js")).encode(),
                "licences.txt": notices.text().encode(),
                ".nojekyll": b"",
            }
        )

    def single_file(self, is_full: bool = False) -> bytes:
        """The product in one page. Only the full one can edit and run programs."""
        own, addresses = self._with_parts(shares=True)
        files = own | (self.code_files if is_full else {})
        fetched = {path for path, _ in self._python.values()} if is_full else set()
        imports = {}
        packed = []
        for name, content in files.items():
            if name.endswith(".js") and (name in own or name not in fetched):
                script = _absolute_imports(content, _NOWHERE + name.rpartition("/")[0] + "/")
                imports[_NOWHERE + name] = "data:text/javascript," + quote(script, _PLAIN)
            if name in fetched or not name.endswith(".js"):
                attributes = f'id="{_NOWHERE}{name}" data-type="{media_type(name)}"'
                packed.append(f'<script type="text/plain" {attributes}>{_packed(content)}</script>')
        head = f'<script type="importmap">{script_value({"imports": imports})}</script>\n'
        head += f"<script>{read('assets/single.js')}</script>"
        packed.append(f'<script type="text/plain" id="licences">{notices.text()}</script>')
        html = self._page(
            _NOWHERE, head, addresses, single=True, **({} if is_full else {"code": None})
        )
        return html.replace("</body>", "\n".join([*packed, "</body>"])).encode()

    def _with_parts(self, shares: bool) -> tuple[dict[str, bytes], Addresses]:
        files = dict(self._runtime_files)
        addresses = Addresses()
        for (users, language), part in parts.split(self._downloads, shares).items():
            content = parts.pack(part)
            name = f"parts/{users[0]}-{language or 'code'}-{_digest(content)}.bin"
            files[name] = content
            for download in users:
                addresses.setdefault(download, []).append((language, name))
        return files, addresses

    def _add_code(self) -> None:
        """Gather the editor, the runner and Pyodide, which the programming tasks need.

        A release that runs on Pyodide shares its interpreter's files with the sandbox.
        """
        own = code_files.scripts() | {"runner.txt": code_files.runner()}
        self._code_folder = f"code-{_digest(*own.values())}/"
        self.code_files = {self._code_folder + name: content for name, content in own.items()}
        self._python = {"runner.json": (self._code_folder + "runner.txt", len(own["runner.txt"]))}
        pyodide = trimmed_files(RUNTIMES["pyodide"])
        folder = f"runtime-{_digest(*pyodide.values())}/"
        for name, content in pyodide.items():
            if name.startswith("py"):
                self._python[name] = folder + name, len(content)
                self.code_files[folder + name] = content

    def _index(self, release_id: str, offline: bool, addresses: Addresses) -> bytes:
        head = [
            # The page puts these in once it is ready, so that they do not compete with its start.
            '<template id="installable"><link rel="manifest" href="line.webmanifest">',
            '<link rel="apple-touch-icon" href="icon-192.png"></template>',
        ]
        first = [name for language, name in addresses[parts.START] if not language]
        for name in [*self._runtime_files, *first]:
            if name.endswith(".js"):
                head.append(f'<link rel="modulepreload" href="{name}">')
            elif name.endswith((".wasm", ".bin")):
                head.append(f'<link rel="preload" as="fetch" crossorigin href="{name}">')
        worker = WORKER if offline else ""
        return self._page(
            "./",
            "\n".join(head),
            addresses,
            id=release_id,
            worker=worker,
            download=SINGLE_FILE,
            full_download=FULL_FILE,
        ).encode()

    def _page(self, base: str, head: str, addresses: Addresses, **details: object) -> str:
        release: dict[str, object] = {
            "runtime": self.runtime.name,
            "core": f"{base}{self.folder}core.js",
            "base": base,
            "languages": sorted(LANGUAGES),
            "parts": addresses,
            "single": False,
            "worker": "",
            "download": "",
            "full_download": "",
            "code": {
                "editor": f"{base}{self._code_folder}editor.js",
                "sandbox": f"{base}{self._code_folder}sandbox.js",
                "python": {name: [base + at, size] for name, (at, size) in self._python.items()},
            },
            "course": "",  # A course package sets this to the address that it opens at.
        }
        interpreter = f"{base}{self.folder}{self.runtime.name}.js"
        return page.render(self.runtime, interpreter, release | details, head)


def _absolute_imports(script: bytes, folder: str) -> bytes:
    """The script with absolute imports, since a `data:` address has no folder to be relative to."""
    return re.sub(rb'"\./([\w-]+\.js)"', rf'"{folder}\1"'.encode(), script)


@lru_cache(maxsize=64)
def _packed(content: bytes) -> str:
    return b64encode(gzip.compress(content, 6, mtime=0)).decode()
