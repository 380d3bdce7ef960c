"""The lessons: their contents, or one chapter."""

from __future__ import annotations

from typing import Callable

from line.links.address import Fields, read_int
from line.links.route import Address, Route
from line.storage.reading import last_place, note_place
from line.support.messages import InputError
from line.support.resources import read_resource
from line.web import words
from line.web.components.controls import Controls, Handler
from line.web.components.gloss import add_gloss
from line.web.page import Page
from line.web.platform.browser import attempt
from line.web.platform.dom import Js, Output, element_from, icon, listen, to_js, window
from line.web.platform.timing import Timer
from line.web.views.learn.chapter import Chapter
from line.web.views.learn.contents import Contents
from line.web.views.view import View

_MILLISECONDS_OF_READING = 8000


class LearnView(View):
    """The lessons' view. Chapters are cached, so each figure stays at the step it was left at."""

    name = "learn"

    def __init__(self, page: Page) -> None:
        self.page = page
        add_gloss()
        self.element = element_from('<div id="learn"><div class="way-back"></div><div></div></div>')
        self._way_back = Output(self.element.firstChild)
        self._holder = self.element.lastChild
        self._chapters: dict[str, Chapter] = {}
        self._chapter: Chapter | None = None
        self._number = 0
        self._place = ""
        # The address at which the reader last left for elsewhere, and how far they had scrolled.
        self._left_at: tuple[Fields, float] = {}, 0
        self._scrolling = Timer()
        handlers: dict[str, Handler] = {
            "go": self._follow_link,
            "back": lambda _: page.router.go(self.back or Route()),
            "link": lambda _: self._share(False),
            "embed": lambda _: self._share(True),
            "print": lambda _: attempt(window, "print"),
        }
        Controls(self.element, handlers, page.complain)
        listen(window, "scroll", lambda _: self._scrolling.set(300, self._note_place))
        listen(window, "beforeprint", lambda _: self._if_on_show(Chapter.prepare_to_print))

    def open(self, options: Fields) -> None:
        self._place = options.get("section", "")
        self._number = 0
        try:
            if "chapter" in options:
                self._number = read_int(options, "chapter", 1, Contents(words.language).count)
        except InputError as error:
            self.page.complain(error)
        self._draw()
        self._scroll_to_place()
        if self._number and self._left_at[0] == options:
            window.scrollTo(0, self._left_at[1])
            self._left_at = {}, 0
        self._keep_place()

    def options(self) -> Fields:
        if not self._number:
            return {}
        options = {"chapter": str(self._number)}
        return dict(options, section=self._place) if self._place else options

    def route_for(self, tab: str) -> Route:
        """The route for this view's tab: the contents if already here, or else the last place."""
        return Route("learn", {} if self.page.router.current is self else self.options())

    def redraw(self) -> None:
        before = self._chapter
        self._draw()
        if self._chapter is not before:
            self._scroll_to_place()

    def catch_up(self) -> None:
        self._if_on_show(Chapter.refresh)

    def leave(self) -> None:
        self._scrolling.cancel()
        self._if_on_show(Chapter.stop)

    def place_on_show(self) -> Js:
        return self._find_place() or self.element

    def _leave_for(self, route: Route, place: str) -> None:
        """Go to another view, with a way back to this place."""
        self._place = place
        self._keep_place()
        self.page.router.remember(self)
        self._left_at = self.options(), window.scrollY
        self.page.router.go(Route(route.view, route.options, self.route()))

    def _draw(self) -> None:
        language = words.language
        contents = Contents(words.language)
        back = words.html("page.back_to_" + self.back.view) if self.back else ""
        self._way_back.show(back and f'<button data-action="back">{icon("back")}{back}</button>')
        self._number = min(self._number, contents.count)
        if not self._number:
            self._chapter = None
            self._holder.innerHTML = contents.page(self.page.store)
            return
        number = self._number
        name = f"lessons/{language}/{number}.html"
        if name not in self._chapters:
            html = contents.header(number) + read_resource(name) + contents.footer(number)
            self._chapters[name] = Chapter(self.page, number, html, self._leave_for)
        if self._chapter is not self._chapters[name]:
            self._if_on_show(Chapter.stop)
            self._chapter = self._chapters[name]
            self._holder.replaceChildren(self._chapter.element)
            # A change of language may have reworded it while it was last on show.
            words.fill(self._chapter.element)
        self._chapter.refresh()

    def _find_place(self) -> Js:
        return self._chapter.find_place(self._place) if self._chapter else None

    def _scroll_to_place(self) -> None:
        """Scroll to the current place. `scrollIntoView` would scroll a host's page too."""
        target = self._find_place()
        top = target.getBoundingClientRect().top + window.scrollY if target else 0
        window.scrollTo(0, max(top - self._way_back.element.offsetHeight - 8, 0))
        if not target:
            self._place = ""
        elif not self.page.embedded:
            target.tabIndex = -1
            target.focus(to_js({"preventScroll": True}))

    def _note_place(self, has_rested: bool = False) -> None:
        """Record the place that the reader has scrolled to.

        A reader who scrolls up may only be heading for the menu, so an earlier place counts only
        after a long pause.
        """
        if not (self._chapter and self.page.router.current is self):
            return
        place = self._chapter.place_in_view()
        if not place or place == self._place:
            return
        if has_rested or self._chapter.comes_after(place, self._place):
            self._place = place
            self._keep_place()
            self.page.router.remember(self)
        else:
            self._scrolling.set(_MILLISECONDS_OF_READING, lambda: self._note_place(True))

    def _keep_place(self) -> None:
        """Save the reader's bookmark, unless they are looking something up or reading an embed."""
        is_same_chapter = last_place(self.page.store).get("chapter") == str(self._number)
        is_news = self._place or not is_same_chapter
        if self._number and is_news and not (self.back or self.page.embedded):
            note_place(self.page.store, self.options())

    def _if_on_show(self, act: Callable[[Chapter], None]) -> None:
        if self._chapter and self.element.isConnected:
            act(self._chapter)

    def _follow_link(self, address: str) -> None:
        route = Address(address).route
        if route.view == self.name and not (self._chapter and "section" in route.options):
            self.page.router.go(Route(self.name, route.options, self.back))
        else:
            # A link to a section looks a term up, so it too has a way back.
            self._leave_for(route, self._chapter.place_in_view() if self._chapter else "")

    def _share(self, as_embed: bool) -> None:
        from line.web.dialogs import (
            dialog_of,  # Few readers need these.
            share,
        )

        route = Route(self.name, {"chapter": str(self._number)})
        dialog = dialog_of(self.page)
        if as_embed:
            share.offer(dialog, "dialog.embed", share.embed_snippet(route), copy_now=False)
        else:
            share.offer(dialog, "dialog.link", share.link_to(route))
