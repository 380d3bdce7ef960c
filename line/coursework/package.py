"""A SCORM 1.2 package: the single file, told which exercises to open, and a manifest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.links.route import Route, write_address
from line.support.checks import one_line
from line.support.markup import escape, script_value
from line.support.resources import read_resource

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment

FILE_NAME = "line-scorm.zip"
MANIFEST = "imsmanifest.xml"
PAGE = "index.html"
DEFAULT_TITLE = "Line"
MAX_TITLE = 200


def additions(assignment: Assignment, title: str = "", language: str = "") -> tuple[str, str]:
    """The manifest, and what goes at the end of the single file. The caller zips the two files."""
    title = one_line("title", title, MAX_TITLE) or assignment.title or DEFAULT_TITLE
    manifest = read_resource("coursework/package.xml").replace("{title}", escape(title))
    address = write_address(Route("practice", assignment.fields()), language, embedded=True)
    setting = f"<script>lineRelease.course = {script_value(address)}</script>\n"
    return manifest, setting
