"""Sets up whatever is missing, then runs the project.

python3 dev.py play          serve the game and open it
python3 dev.py test          lint, types, unit and main browser tests; other options go to pytest
python3 dev.py test --quick  lint, types and the unit tests, with no browser
python3 dev.py test --long   the rest: Pyodide, other browsers, layout tours and long fuzzing
python3 dev.py mutants       plant faults by machine, and show those that the unit tests miss
python3 dev.py bench         the benchmarks
python3 dev.py train         the coach's trainer
python3 dev.py build         and any other command of line-game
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
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}

# What `test` runs beside pytest.
CHECKS = {
    "ruff check": [PYTHON, "-m", "ruff", "check"],
    "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
    "mypy": [PYTHON, "-m", "mypy"],
    "biome": ["npm", "run", "--silent", "lint"],
}


def run(*command: str, cwd: Path = ROOT) -> None:
    subprocess.run(command, cwd=cwd, env=ENVIRONMENT, check=True)


def start(program: str, *arguments: str, hold_output: bool = False) -> "subprocess.Popen[bytes]":
    command = [shutil.which(program) or program, *arguments]  # Windows needs npm's full name.
    output, errors = (subprocess.PIPE, subprocess.STDOUT) if hold_output else (None, None)
    return subprocess.Popen(command, cwd=ROOT, env=ENVIRONMENT, stdout=output, stderr=errors)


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


def set_up_python(*groups: str) -> None:
    """Make `.venv`, with the project's dependencies and these groups from `pyproject.toml`."""
    import tomllib
    from importlib.util import find_spec

    if not (VENV / ".installed").exists():
        if not find_spec("ensurepip"):
            sys.exit("Line needs Python's venv module: on Debian, install python3-venv")
        run(sys.executable, "-m", "venv", str(VENV))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    # Where numba has no wheel, fail at once and do not try to compile it.
    install = "pyproject.toml", PYTHON, "-m", "pip", "install", "-q", "--only-binary=numba,llvmlite"
    once(VENV / ".installed", *install, *project["project"]["dependencies"])
    for group in groups:
        once(VENV / f".installed-{group}", *install, *project["dependency-groups"][group])


def set_up_trainer_if_possible() -> None:
    """CI insists on it, so that the trainer's tests cannot go missing unnoticed."""
    try:
        set_up_python("train")
    except subprocess.CalledProcessError:
        if os.environ.get("CI"):
            raise
        print("numba could not be installed, so the trainer's tests are skipped", flush=True)


def check_and_test(*options: str) -> None:
    """Run the checks beside pytest. One that fails says so at once, and again at the end."""
    checks = {name: start(*command, hold_output=True) for name, command in CHECKS.items()}
    tests = start(PYTHON, "-m", "pytest", *options)
    failed = []
    for name, check in checks.items():
        output, _ = check.communicate()
        if check.returncode:
            failed.append(name)
            sys.stdout.buffer.write(f"\n{name} failed:\n".encode() + output)
            sys.stdout.flush()
    if tests.wait():
        failed.append("pytest")
    if failed:
        sys.exit("Failed: " + ", ".join(failed))
    print("Passed:", ", ".join([*CHECKS, "pytest"]))


def test(*options: str) -> None:
    set_up_python("test")
    workers = min(os.cpu_count() or 1, 3)
    further = [option for option in options if option not in ("--quick", "--long")]
    if "--quick" in options:
        chosen = ["-o", "testpaths=tests", "-m", "not slow and not long"]
    else:
        set_up_trainer_if_possible()
        run(PYTHON, "-m", "tools.browsers")
        chosen = ["-m", "long" if "--long" in options else "not long"]
        workers += 1  # A browser test spends part of its time waiting.
    pytest_options = ["-q", "-n", str(workers), "--dist", "worksteal", *chosen, *further]
    if "--long" in options:
        run(PYTHON, "-m", "pytest", *pytest_options)
    else:
        check_and_test(*pytest_options)


def main(command: str = "--help", *options: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Line needs Python 3.11 or later")
    if command in ("-h", "--help"):
        print(__doc__)
        return
    if command in ("test", "bench", "play", "build"):
        set_up_runtime()
    if command == "test":
        test(*options)
    elif command == "bench":
        set_up_python("test")
        run(PYTHON, "-m", "tools.browsers")
        run(PYTHON, "-m", "tools.bench", *options)
    elif command == "mutants":
        set_up_python("test", "mutants")
        run(PYTHON, "-m", "tools.mutants", *options)
    elif command == "train":
        set_up_python("train")
        run(PYTHON, "-m", "training.train", *options, cwd=Path.cwd())
    elif command in ("play", "build") and Path(sys.prefix) != VENV:
        set_up_python()
        switch_to(PYTHON, __file__, command, *options)
    else:
        from line.cli.main import main as line_game

        sys.exit(line_game([command, *options]))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
