"""The same scenarios give the same answers on CPython, MicroPython and Pyodide."""

import importlib
import json
import subprocess
from functools import cache

import pytest

from tests.support import ROOT

SCENARIOS = sorted(path.stem for path in (ROOT / "tests/conformance").glob("[a-z]*.py"))


def run_on(runtime, code):
    command = ["node", ROOT / "tools/run_python.mjs", runtime, code]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


@cache
def on_cpython(module):
    return json.loads(json.dumps(importlib.import_module(module).run()))


@pytest.mark.slow
@pytest.mark.parametrize("runtime", ["micropython", "pyodide"])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_scenario(scenario, runtime):
    module = f"tests.conformance.{scenario}"
    code = f"import json\nfrom {module} import run\nprint(json.dumps(run()))"
    for found, wanted in zip(json.loads(run_on(runtime, code)), on_cpython(module), strict=True):
        assert found == wanted
