"""A figure as a standalone SVG file, with its captions and its key."""

from __future__ import annotations

from typing import Sequence

from line.figure.key import swatches_in
from line.figure.palette import GLOSS, TRAY, Palette
from line.figure.scene import LAYERS, TEXT_STYLE, Scene
from line.figure.shapes import INK, text
from line.support.decimals import DECIMAL_MARKS
from line.support.markup import escape

_LINE_HEIGHT = 1.5


def document(
    scenes: Sequence[Scene],
    captions: Sequence[list[str]] = (),
    key: Sequence[tuple[str, str]] = (),
    palette: Palette = TRAY,
    language: str = "en",
) -> str:
    """The scenes side by side, each over its caption, whose first paragraph is its heading.

    Under them goes the key: each entry is a swatch's name, or "" for none, and what it means.
    """
    width, height, gap = scenes[0].extent()
    font = max(gap * 3 // 5, 11)
    column = max(width + gap, 20 * font if captions else 0)
    letters = (column - gap) * 5 // (3 * font)
    pitch = int(font * _LINE_HEIGHT)
    parts = [GLOSS if palette is TRAY else ""]
    bottom = height
    swatches = swatches_in(palette)
    for index, scene in enumerate(scenes):
        left, top = scene.corner()
        parts.append(f'<g transform="translate({index * column - left} {-top})">')
        parts.extend(_layers(scene, palette, language))
        parts.append(f'</g><g transform="translate({index * column + gap} {gap})">')
        y = height - gap
        for number, paragraph in enumerate(captions[index] if captions else ()):
            parts.append(_words(font, is_bold=not number))
            for line in _wrap(paragraph, letters * 9 // 10 if not number else letters):
                y += pitch
                parts.append(text(0, y, escape(line)))
            parts.append("</g>")
        parts.append("</g>")
        bottom = max(bottom, y + gap + pitch // 2)
    for swatch, meaning in key:
        place = f"translate({gap} {bottom + font // 2}) scale({font / 15:.2f})"
        parts.append(f'<g transform="{place}">{swatches.get(swatch, "")}</g>{_words(font)}')
        for line in _wrap(meaning, letters * len(scenes) - 5):
            bottom += pitch
            parts.append(
                text(gap + (5 * font // 2 if swatch else 0), bottom - font // 8, escape(line))
            )
        parts.append("</g>")
    across = column * len(scenes)
    down = bottom + pitch // 2
    title = escape(" ".join([" ".join(caption) for caption in captions]))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {across} {down}" role="img"'
        + f"{_units(scenes[0], across)} {TEXT_STYLE}><title>{title}</title>"
        + f'<rect width="{across}" height="{down}" fill="#fff"/>{"".join(parts)}</svg>\n'
    )


def in_page(scene: Scene, language: str) -> str:
    """A scene alone, with no background, in colours that follow the page's theme."""
    box = " ".join(map(str, scene.corner() + scene.extent()[:2]))
    shapes = "".join(_layers(scene, TRAY, language, is_themed=True))
    units = _units(scene, scene.extent()[0])
    return f'<svg viewBox="{box}" aria-hidden="true"{units} {TEXT_STYLE}>{shapes}</svg>'


def _units(scene: Scene, width: int) -> str:
    """An attribute that tells a page's styles how many times its least text a picture is wide."""
    if not scene.smallest_text:
        return ""
    return f' class="readable" style="--texts:{width / scene.smallest_text:.1f}"'


def _layers(scene: Scene, palette: Palette, language: str, is_themed: bool = False) -> list[str]:
    scene = scene.copy()
    scene.decimal_mark = DECIMAL_MARKS.get(language, ".")
    scene.palette = palette
    scene.is_themed = is_themed
    layers = dict(scene.layers(), writing=scene.writing())
    return [piece for name in LAYERS for piece in layers[name]]


def _words(font: int, is_bold: bool = False) -> str:
    weight = 700 if is_bold else 400
    return f'<g font-size="{font}" font-weight="{weight}" fill="{INK}" text-anchor="start">'


def _wrap(paragraph: str, longest: int) -> list[str]:
    lines = [""]
    for word in paragraph.split(" "):
        if lines[-1] and len(lines[-1]) + len(word) >= longest:
            lines.append("")
        lines[-1] += word + " "
    return lines
