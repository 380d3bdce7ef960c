"""The same scenarios give the same answers on CPython, MicroPython and Pyodide."""

import importlib
import json
import subprocess
from functools import cache

import pytest

from tests.conformance import readers
from tests.support import ROOT

SCENARIOS = sorted(path.stem for path in (ROOT / "tests/conformance").glob("[a-z]*.py"))


def run_on(runtime, code):
    command = ["node", ROOT / "tools/run_python.mjs", runtime, code]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


@cache
def on_cpython(scenario):
    return json.loads(json.dumps(importlib.import_module(f"tests.conformance.{scenario}").run()))


def assert_same_answers(runtime, scenarios):
    code = "import json\n"
    for scenario in scenarios:
        code += f"from tests.conformance.{scenario} import run\nprint(json.dumps(run()))\n"
    for scenario, log in zip(scenarios, run_on(runtime, code).split("\n")[:-1], strict=True):
        for found, wanted in zip(json.loads(log), on_cpython(scenario), strict=True):
            assert found == wanted, scenario


@pytest.mark.slow
@pytest.mark.parametrize(
    "scenario",
    [
        pytest.param(name, marks=pytest.mark.long) if name == "readers" else name
        for name in SCENARIOS
    ],
)
def test_on_micropython(scenario):
    assert_same_answers("micropython", [scenario])


@pytest.mark.long
def test_on_pyodide():
    """All in one process, since starting Pyodide takes longer than most scenarios."""
    assert_same_answers("pyodide", SCENARIOS)


@pytest.mark.long
def test_long_fuzzing_meets_no_error_but_a_refusal():
    rounds = 2500
    assert len(readers.run(rounds)) > rounds * len(readers.readers())
