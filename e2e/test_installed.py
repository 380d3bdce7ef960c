"""The command, installed outside the checkout."""

import os
import shutil
import subprocess
import sys
import venv

import pytest

from line import Game
from line.site import notices
from tests import programs
from tests.support import ROOT
from tools.students import handed_in


def run(*command, **options):
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **options)


@pytest.fixture
def clone(tmp_path):
    """The work tree as a new repository, with no runtime fetched yet."""
    listed = subprocess.check_output(
        ["git", "ls-files", "-co", "--exclude-standard"], cwd=ROOT, text=True
    )
    folder = tmp_path / "clone"
    for name in listed.splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Test"]):
        run("git", *command, cwd=folder)
    return folder


def plays(visit, command, **options):
    arguments = [*command, "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            address = next(line for line in server.stdout if "http://" in line).split()[3]
            player, game = visit("seed=1", address), Game(seed=1)
            player.play(game, 1)
            shown = player.board()
            player.page.close()
            return shown == game.board
        finally:
            server.terminate()


@pytest.mark.parametrize("source", ["wheel", "git"])
@pytest.mark.long
def test_every_command_with_no_node(visit, clone, tmp_path, source):
    wanted = "git+" + clone.as_uri()
    if source == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", clone)
        (wanted,) = clone.glob("dist/*.whl")
    venv.create(tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    plain = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    python = shutil.which("python", path=scripts)
    run(sys.executable, "-m", "pip", "--python", python, "install", wanted, env=plain)
    outside = {"cwd": tmp_path, "env": plain | {"PATH": str(scripts)}}
    assert plays(visit, [scripts / "line-game"], **outside)
    run(scripts / "line-game", "build", "--runtime", "pyodide", **outside)
    assert (tmp_path / "dist/site/licences.txt").read_text("utf-8") == notices.text()
    (in_metadata,) = tmp_path.glob("venv/**/line_game-*.dist-info/extra_metadata/licences.txt")
    assert in_metadata.read_text("utf-8") == notices.text()
    files = {"board.txt": "1.\n..", "bfs.py": programs.BFS, "an.txt": handed_in("An", "")}
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    for command, says in [
        ("path board.txt --from 0,0 --to 1,1", "Steps: 2"),
        ("graph board.txt", "2 3"),
        ("check bfs bfs.py --json", '"score": 100'),
        ("grades an.txt", "An"),
    ]:
        arguments = [scripts / "line-game", *command.split()]
        assert says in subprocess.check_output(arguments, text=True, **outside)


@pytest.mark.long
def test_one_command_from_a_fresh_clone(visit, clone):
    without_node = os.environ | {"PATH": ""}
    refused = subprocess.run(
        [sys.executable, clone / "dev.py", "play"], env=without_node, capture_output=True, text=True
    )
    assert refused.stderr.splitlines() == [
        "Line needs Node 20 or later, with npm: see https://nodejs.org"
    ]
    assert plays(visit, [sys.executable, clone / "dev.py"])
