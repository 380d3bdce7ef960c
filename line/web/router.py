"""Keeps the address and the view on show in step."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.links.address import MAX_LENGTH
from line.links.route import TAB_OPTIONS, Address, Route, tab_of, write_address
from line.web.features import play_mode_of
from line.web.platform.browser import attempt, framed, page_url, text_of
from line.web.platform.dom import listen, window
from line.web.platform.timing import Timer

if TYPE_CHECKING:
    from line.web.loader import Loader
    from line.web.views.view import View

# Safari refuses more than 100 changes to the history in 30 seconds.
WRITES_AT_ONCE = 30
MILLISECONDS_A_WRITE = 500
_SEEN = "seen"  # The state of an entry in the history that has been on show.


class Router:
    """Switches views, but only once the new one's code has arrived: a failed download is harmless.

    `show` puts a view in the page and opens it at a route. It gets the address too, if that came
    from outside. With a `fixed_address`, the browser's own is ignored.
    `language` is the address's own, and `has_own_language` says whether the visitor has chosen one.
    """

    def __init__(
        self,
        loader: Loader,
        make_view: Callable[[str], View],
        show: Callable[[View, Route, Address | None], None],
        offer_retry: Callable[[Callable[[], object]], None],
        fixed_address: str,
    ) -> None:
        self.current: View | None = None
        self.language = ""
        self._chosen_language: str | None = None
        # How many entries this page has added to the browser's history.
        self.entries_added = 0
        self.embedded = self.has_own_language = False
        self._loader = loader
        self._fixed_address = fixed_address
        self._make_view = make_view
        self._show = show
        self._offer_retry = offer_retry
        self._views: dict[str, View] = {}
        self._known_hash = ""
        self._course_tab = "learn"
        self._address_is_ahead = self._came_for_a_game = False
        self._writes_free_at = 0.0
        self._late_write = Timer()

    def start(self) -> None:
        window.history.scrollRestoration = "manual"  # A view finds its place from the address.
        listen(window, "hashchange", lambda _: self._address_changed())
        # A page that the Back button brings out of its cache may be behind what is stored.
        listen(window, "pageshow", lambda event: self.follow_address() if event.persisted else None)
        self.follow_address()

    def choose_language(self, language: str) -> None:
        """Let the visitor's choice stand in place of an address's, even if they go Back to it."""
        self._chosen_language = language
        if self.language:
            self.language = language
            self.remember(self.current)

    def _address_changed(self) -> None:
        if _hash() != self._known_hash:
            self.follow_address()

    def follow_address(self) -> None:
        self._known_hash = _hash()
        self._address_is_ahead = True
        self._late_write.cancel()
        address = Address(self._fixed_address or self._known_hash)

        def arrive(view: View) -> None:
            self.embedded = address.embedded
            self.language = address.language
            if not window.history.state:  # The address is new, and was not reached by Back.
                self._chosen_language = None
                attempt(window, "history.replaceState", _SEEN, "")
            elif self.language and self._chosen_language is not None:
                self.language = self._chosen_language
            self._came_for_a_game = address.route.view == "play" and bool(address.route.options)
            self._swap_in(view, address.route, address)
            if self.language != address.language:
                self.remember(view)

        self._load(address.route, arrive)

    def go(self, route: Route, then: Callable[[View], object] | None = None) -> None:
        """Move in a way that the browser's Back button undoes. `then` is given the view."""

        def arrive(view: View) -> None:
            if self.current and self._late_write.pending:
                self._write("replaceState", self.current.route())
            goes_home = self._came_for_a_game and route.view == "play" and not route.options
            if not self.embedded and (goes_home or self.has_own_language):
                self.language = ""  # A link's language applies only to the linked page.
            # A frame shares its history with the host page, and must not add to it.
            self._write("replaceState" if framed else "pushState", route)
            self._swap_in(view, route)
            if then:
                then(view)

        self._load(route, arrive)

    def branch(self, change: Callable[[], object]) -> None:
        """Make a change within the view on show, which the browser's Back button undoes."""
        if self.current and not framed:
            self._write("replaceState", self.current.route())
            attempt(window, "history.pushState", _SEEN, "")
            self.entries_added += 1
        change()

    def rewrite(self) -> None:
        """Put the view on show in the address, whatever that now says."""
        if self.current:
            self._write("replaceState", self.current.route())

    def is_at(self, name: str) -> bool:
        return self.current is not None and self.current.name == name

    def switch_to(self, tab: str) -> None:
        """Go where a tab of the bar leads. The tab `course` stands for the last part used."""
        tab = self._course_tab if tab == "course" else tab
        name = "play" if tab in TAB_OPTIONS else tab
        current = self.current
        back = current.back if current else None
        if back and tab_of(back) == tab and "moves" not in back.options:
            route = back
        elif name in self._views:
            route = self._views[name].route_for(tab)
        else:
            route = Route(name, TAB_OPTIONS.get(tab))
        if not (current and route.fields() == current.route().fields()):
            self.go(route)

    def remember(self, view: View | None, delay: int = 0) -> None:
        """Put the view's state in the address, so that a reload comes back to it."""
        if not view or view is not self.current or self._address_is_ahead:
            return
        if _hash() != self._known_hash:
            return  # It has just been changed from outside, and that is about to be followed.
        now = window.performance.now()
        wait = delay or self._writes_free_at - now - WRITES_AT_ONCE * MILLISECONDS_A_WRITE
        if wait > 0:
            self._late_write.set(wait, lambda: self.remember(view))
        else:
            self._late_write.cancel()
            self._writes_free_at = max(self._writes_free_at, now) + MILLISECONDS_A_WRITE
            self._write("replaceState", view.route())

    def stay(self) -> None:
        """Cancel any pending change of view, since the visitor is using the one on show."""
        if self.current:
            self._loader.give_up()
            if self._address_is_ahead:
                self._address_is_ahead = False
                self.remember(self.current)

    def _load(self, route: Route, arrive: Callable[[View], None]) -> None:
        def failed() -> None:
            if not self.current:
                self._swap_in(self._view("play"), Route())
                self._address_is_ahead = True  # So that a reload tries the link again.
            self._offer_retry(lambda: self._load(route, arrive_late))

        def arrive_late(view: View) -> None:
            arrive(view)
            self.remember(view)

        self._loader.give_up()
        feature = (play_mode_of(route.options) if route.view == "play" else "") or route.view
        self._loader.load(feature, lambda: arrive(self._view(route.view)), failed)

    def _view(self, name: str) -> View:
        if name not in self._views:
            self._views[name] = self._make_view(name)
        return self._views[name]

    def _swap_in(self, view: View, route: Route, address: Address | None = None) -> None:
        if self.current:
            self.current.leave()
            self.current.back = None
        self.current = view
        view.back = route.back
        if view.name not in ("play", "teach", "grades"):
            self._course_tab = view.name
        self._address_is_ahead = False
        self._late_write.cancel()
        self._show(view, route, address)

    def _write(self, method: str, route: Route) -> None:
        address = write_address(route, self.language, self.embedded)
        if address != _hash():
            url = page_url() + "#" + address if address else page_url()
            is_new = method == "pushState"
            attempt(window, "history." + method, _SEEN if is_new else window.history.state, "", url)
            self.entries_added += is_new
        self._known_hash = _hash()


def _hash() -> str:
    return text_of(window.location, "hash", MAX_LENGTH)[1:]
