"""Finds the browsers that the tests drive. Run as a module, it installs what is missing."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# Chromium without its windows and toolbars, as Playwright's own download is. It opens a new
# profile, which every test does, in less than half the time.
SHELL_NAMES = ("chromium-headless-shell", "chrome-headless-shell")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def _find(setting: str, names: tuple[str, ...]) -> str | None:
    if setting in os.environ:
        named = os.environ[setting]
        return shutil.which(named) or sys.exit(f"{setting} names {named}, which is not a program")
    return next(filter(None, map(shutil.which, names)), None)


def chromium(prefer_shell: bool = False) -> str | None:
    """The program to drive. None stands for Playwright's own download."""
    return _find("LINE_CHROMIUM", SHELL_NAMES + CHROMIUM_NAMES if prefer_shell else CHROMIUM_NAMES)


def firefox() -> str | None:
    return _find("LINE_FIREFOX", ("firefox-esr", "firefox"))


def webkit() -> str | None:
    """Its driver, if what gives it a screen and a message bus is there too."""
    helpers = all(map(shutil.which, ("xvfb-run", "dbus-run-session")))
    return shutil.which("WebKitWebDriver") if helpers else None


def launch(playwright: Playwright, prefer_shell: bool = False) -> Browser:
    return playwright.chromium.launch(executable_path=chromium(prefer_shell), args=QUIET)


def _have_chromium() -> bool:
    if chromium():
        return True
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return True
    command = [sys.executable, "-m", "playwright", "install", "chromium"]
    return subprocess.run(command, check=False).returncode == 0


def install() -> None:
    have_chromium = _have_chromium()
    have_download = have_chromium and not chromium()
    present = {
        "chromium": have_chromium,
        "chromium-headless-shell": have_download or _find("LINE_CHROMIUM", SHELL_NAMES),
        "firefox-esr": firefox(),
        "webkit2gtk-driver xvfb xauth dbus-x11": webkit(),
        "graphviz": shutil.which("dot"),
        "--no-install-recommends texlive-latex-base texlive-lang-other": shutil.which("pdflatex"),
        "poppler-utils": shutil.which("pdftotext"),
        "librsvg2-bin": shutil.which("rsvg-convert"),
    }
    missing = [package for package, found in present.items() if not found]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        for package in missing:
            subprocess.run(["apt-get", "install", "-y", "-qq", *package.split()], check=False)
    if not (have_chromium or chromium()):
        sys.exit("The tests need Chromium or Chrome: put it on PATH, or name it in LINE_CHROMIUM")


if __name__ == "__main__":
    install()
