"""Sets up whatever is missing, then runs the project.

python3 dev.py play     serve the game and open it
python3 dev.py test     lint, types, unit and end-to-end tests; further options go to pytest
python3 dev.py bench    the benchmarks
python3 dev.py build    and any other command of line-game
"""

import os
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))


def run(*command: str, cwd: Path = ROOT) -> None:
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    status = subprocess.run(command, cwd=cwd, env=environment, check=False).returncode
    if status:
        sys.exit(status)


def switch_to(*command: str) -> None:
    """Become `command`, so that stopping this process stops it. Windows cannot do that."""
    if os.name == "nt":
        run(*command, cwd=Path.cwd())
    else:
        os.execv(command[0], command)


def once(stamp: Path, source: str, *command: str) -> None:
    """Run `command`, unless it has already succeeded for this content of `source`."""
    digest = sha256((ROOT / source).read_bytes()).hexdigest()
    if not stamp.exists() or stamp.read_text() != digest:
        run(*command)
        stamp.write_text(digest)


def set_up_runtime() -> None:
    node, npm = shutil.which("node"), shutil.which("npm")
    version = subprocess.check_output([node, "--version"], text=True) if node else "v0"
    if not npm or int(version[1:].split(".")[0]) < 20:
        sys.exit("Line needs Node 20 or later, with npm: see https://nodejs.org")
    once(ROOT / "node_modules/.installed", "package-lock.json", npm, "ci", "--ignore-scripts")


def set_up_python(for_tests: bool) -> None:
    import tomllib
    from importlib.util import find_spec

    if not (VENV / ".installed").exists():
        if not find_spec("ensurepip"):
            sys.exit("Line needs Python's venv module: on Debian, install python3-venv")
        run(sys.executable, "-m", "venv", str(VENV))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    install = "pyproject.toml", PYTHON, "-m", "pip", "install", "-q"
    once(VENV / ".installed", *install, *project["project"]["dependencies"])
    if for_tests:
        once(VENV / ".tested", *install, *project["dependency-groups"]["test"])
        run(PYTHON, "-m", "tools.browsers")


def main(command: str = "--help", *options: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Line needs Python 3.11 or later")
    if command in ("-h", "--help"):
        print(__doc__)
        return
    if command in ("test", "bench", "play", "build"):
        set_up_runtime()
    if command == "test":
        set_up_python(for_tests=True)
        run(PYTHON, "-m", "ruff", "check")
        run(PYTHON, "-m", "ruff", "format", "--check")
        run(PYTHON, "-m", "mypy")
        run(PYTHON, "-m", "pytest", "-q", "-n", "2", "--dist", "worksteal", *options)
    elif command == "bench":
        set_up_python(for_tests=True)
        run(PYTHON, "-m", "tools.bench", *options)
    elif command in ("play", "build") and Path(sys.prefix) != VENV:
        set_up_python(for_tests=False)
        switch_to(PYTHON, __file__, command, *options)
    else:
        from line.cli.main import main as line_game

        sys.exit(line_game([command, *options]))


if __name__ == "__main__":
    main(*sys.argv[1:])
