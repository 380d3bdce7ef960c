"""Opens a file, or a pasted text, as a board or as a network. If it could be either, it asks."""

from __future__ import annotations

from line.figure.board_scene import BoardScene
from line.figure.drawing import Drawing
from line.figure.export import document
from line.figure.network_scene import NetworkScene
from line.figure.scene import Scene
from line.lab.opening import LONGEST_TEXT, Meaning, meanings_of
from line.links.layout import Layout
from line.links.route import Route
from line.support.messages import InputError
from line.support.work import Work
from line.web import words
from line.web.components.notices import Notice
from line.web.dialogs import dialog_of
from line.web.page import Page
from line.web.platform.files import TextFile
from line.web.platform.timing import Job
from line.web.views.lab.view import LabView
from line.web.views.view import View
from line.web.words import html


def open_file(page: Page, file: TextFile) -> None:
    """Open a file in the lab. A board's digits are balls, unless its open dialog says costs."""
    page.clear_notices()
    dialog = page.open_dialog
    choice = dialog.find("[name=digits]") if dialog else None
    try:
        meanings = meanings_of(file.text(LONGEST_TEXT), choice.value if choice else "balls")
    except InputError as error:
        if page.router.is_at("lab"):
            raise
        raise InputError("file.not_a_board", reason=words.explain(error)) from None
    choose_among(page, meanings)


def choose_among(page: Page, meanings: list[Meaning]) -> None:
    if len(meanings) == 1:
        _open(page, meanings[0])
        return
    dialog = dialog_of(page)
    drawing = Job()
    choices = [
        f'<button data-action="meaning" data-value="{index}">{html(meaning.title)}'
        + f"<small>{words.paragraph(meaning.statement[:1])}</small></button>"
        for index, meaning in enumerate(meanings)
    ]
    body = f'<p>{html("network.which_help")}</p><div class="meanings">{"".join(choices)}</div>'
    dialog.show(
        "network.which", body, {"meaning": lambda n: _open(page, meanings[int(n)])}, drawing.cancel
    )

    def add_pictures() -> Work[None]:
        for index, meaning in enumerate(meanings):
            picture = document([(yield from _scene_of(meaning))], language=words.language)
            button = dialog.find(f'.meanings [data-value="{index}"]')
            button.insertAdjacentHTML(
                "afterbegin", picture.replace('role="img"', 'aria-hidden="true"')
            )

    drawing.run(add_pictures())


def _scene_of(meaning: Meaning) -> Work[Scene]:
    layout = meaning.layout
    if isinstance(layout, Layout):
        return BoardScene(layout.board)
    return NetworkScene((yield from Drawing(layout.network, layout.places).prepare()))


def _open(page: Page, meaning: Meaning) -> None:
    def bring_in(lab: View) -> None:
        assert isinstance(lab, LabView)
        lab.bring_in(meaning.layout)
        if meaning.statement:
            page.notices.show(
                "news", Notice(meaning.statement[0], quiet=True, more=meaning.statement[1:])
            )

    page.close_dialog()
    if isinstance(page.router.current, LabView):
        bring_in(page.router.current)
    else:
        page.router.go(Route("lab"), bring_in)
