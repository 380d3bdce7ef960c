"""Puts the page and both runtimes into the wheel, so that an installed Line needs no Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from line.site import notices
        from line.site.code_files import editor_packages
        from line.site.sources import PYSCRIPT, ROOT, RUNTIMES, ZIP_LIBRARY, runtime_paths

        if not (ROOT / PYSCRIPT).exists():
            npm = shutil.which("npm")
            if not npm:
                sys.exit("Building Line from source needs Node 20 or later, with npm")
            subprocess.run([npm, "ci", "--omit=dev", "--ignore-scripts"], cwd=ROOT, check=True)
        if version == "editable":
            return  # It runs from the checkout.
        names = ("index.html", "pyscript.toml", "LICENSE", "assets", "lessons", notices.LOCK_FILE)
        paths = [ROOT / name for name in names] + notices.paths()
        paths += [path for runtime in RUNTIMES.values() for path in runtime_paths(runtime)]
        paths += [Path(os.path.normpath(module)) for module in editor_packages().values()]
        paths.append(ROOT / ZIP_LIBRARY)
        for path in paths:
            inside = path.relative_to(ROOT).as_posix()
            build_data["force_include"][str(path)] = f"line/site/page/{inside}"
        self._scratch = TemporaryDirectory()
        licences = Path(self._scratch.name, "licences.txt")
        licences.write_text(notices.text(), encoding="utf-8")
        build_data["extra_metadata"][str(licences)] = licences.name
