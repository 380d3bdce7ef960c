"""Escapes text for HTML and SVG."""

import json


def escape(text: object) -> str:
    escaped = str(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return escaped.replace('"', "&quot;")


def script_value(value: object) -> str:
    """A value as JSON that can stand inside a `script` element, which a `<` could otherwise end."""
    return json.dumps(value).replace("<", "\\u003c")
