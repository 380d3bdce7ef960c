"""What `dev.py test` sets up and runs, and when it fails."""

import subprocess
import sys

import pytest

import dev


@pytest.fixture
def done(monkeypatch):
    """The steps that `dev.test` takes, on a machine where numba cannot be installed."""
    steps = []

    def set_up_python(*groups):
        steps.extend(groups)
        if "train" in groups:
            raise subprocess.CalledProcessError(1, "pip")

    monkeypatch.delenv("CI", raising=False)
    monkeypatch.setattr(dev, "set_up_python", set_up_python)
    monkeypatch.setattr(dev, "run", lambda *command: steps.append(command[-1]))
    monkeypatch.setattr(dev, "check_and_test", lambda *options: steps.append(options))
    return steps


def test_the_quick_run_sets_up_no_browser_and_no_numba(done):
    dev.test("-x", "--quick", "tests/test_game.py")
    *set_up, options = done
    assert set_up == ["test"]
    assert options[-2:] == ("-x", "tests/test_game.py")
    assert "testpaths=tests" in options


def test_the_whole_run_goes_on_without_numba_and_says_so(done, capsys):
    dev.test()
    *set_up, options = done
    assert set_up == ["test", "train", "tools.browsers"]
    assert "not long" in options
    assert "the trainer's tests are skipped" in capsys.readouterr().out


def test_the_long_run_takes_just_the_tests_that_the_other_leaves(done):
    dev.test("--long")
    assert done[-1] == "long"


def test_ci_insists_on_numba(done, monkeypatch):
    monkeypatch.setenv("CI", "true")
    with pytest.raises(subprocess.CalledProcessError):
        dev.test()


@pytest.mark.parametrize(
    ("option", "verdict"), [("--version", "Failed: bad"), ("--wrong", "Failed: bad, pytest")]
)
def test_whatever_fails_is_named_and_fails_the_run(option, verdict, monkeypatch, capfd):
    programs = {"bad": "raise SystemExit('a complaint')", "good": "print('some chatter')"}
    checks = {name: [sys.executable, "-c", code] for name, code in programs.items()}
    monkeypatch.setattr(dev, "CHECKS", checks)
    monkeypatch.setattr(dev, "PYTHON", sys.executable)
    with pytest.raises(SystemExit) as stop:
        dev.check_and_test("--disable-plugin-autoload", "--noconftest", option)
    assert stop.value.code == verdict
    printed = capfd.readouterr().out
    assert "a complaint" in printed
    assert "some chatter" not in printed
