"""What the views share: storage, settings, the router, and ways to tell the visitor things."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from line.links.route import Address, Route, tab_of
from line.storage.games import GameStore
from line.storage.preferences import Preferences
from line.support.messages import LANGUAGES, InputError
from line.web import words
from line.web.components.notices import Notice, Notices
from line.web.loader import Loader
from line.web.platform.browser import (
    Clock,
    LocalStorage,
    attempt_later,
    bridge,
    framed,
    keep_offline,
    release,
    tell_host,
)
from line.web.platform.dom import (
    Js,
    attribute,
    document,
    find,
    find_all,
    listen,
    root,
    to_js,
    window,
)
from line.web.platform.taps import TapGuard
from line.web.platform.timing import Timer
from line.web.router import Router
from line.web.storage_watch import StorageWatch

if TYPE_CHECKING:
    from typing import TypeVar

    from line.storage.store import Storage
    from line.web.components.dialog import Dialog
    from line.web.platform.host_frame import HostFrame
    from line.web.views.view import View

    Made = TypeVar("Made")


class Wiring:
    """What the page asks of the code that is built on it. `wiring.py` has the answers."""

    def make_view(self, page: Page, name: str) -> View:
        raise NotImplementedError

    def offer_own_tab(self, page: Page) -> None:
        raise NotImplementedError

    def take_work(self, page: Page) -> None:
        raise NotImplementedError

    def recover(self, page: Page) -> None:
        raise NotImplementedError

    def show_records(self, page: Page) -> None:
        raise NotImplementedError


class Page:
    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        # The play view's markup is in the page itself, to be seen before Python is up.
        self.first_painted = find("#play")
        self.notices = Notices(find("#notice"))
        self.loader = Loader(find("#loading"))
        # The address that a course package opens at, or "" if this is no package.
        self.package_address: str = release.course
        self.router = Router(
            self.loader,
            lambda name: wiring.make_view(self, name),
            self._show,
            self.offer_retry,
            self.package_address,
        )
        self.taps = TapGuard(self.router.stay)
        self.storage_watch = StorageWatch(
            self._storage(),
            self.notices,
            self.router,
            offer_own_tab=lambda: wiring.offer_own_tab(self),
            recover=lambda: wiring.recover(self),
            show_records=lambda: wiring.show_records(self),
        )
        self.store = self.storage_watch.store
        self.games = GameStore(self.store, Clock())
        self.preferences = Preferences(self.store)
        self.dialog: Dialog | None = None
        self.frame: HostFrame | None = None
        self._made: dict[object, Any] = {}
        self.is_busy = False  # Whether a file job is running.
        self._is_ready = False
        self._filled_in = ""
        self._catching_up = Timer()
        self._apply_preferences()
        listen(window, "focus storage", lambda _: self._catching_up.set(0, self.catch_up))

    @property
    def embedded(self) -> bool:
        return self.router.embedded

    @property
    def sound_setting(self) -> str:
        """The name of the sound setting. Embeds have their own, so that they start silent."""
        return "embed_sound" if self.embedded else "sound"

    @property
    def marks_setting(self) -> str:
        """The name of the setting for marks on balls. The 1998 skin has its own, off by default."""
        return "skin_marks" if self.preferences["skin"] == "1998" else "marks"

    @property
    def open_dialog(self) -> Dialog | None:
        return self.dialog if self.dialog and self.dialog.is_open else None

    def use(self, feature: str, act: Callable[[], object], patient: bool = False) -> None:
        """Call `act` as soon as it can import the feature."""

        def loaded() -> None:
            self.notices.clear("download")
            try:
                act()
            except InputError as error:
                self.complain(error)

        def failed() -> None:
            self.offer_retry(lambda: self.use(feature, act, patient))

        self.loader.load(feature, loaded, failed, patient)

    def once(self, make: Callable[[Page], Made]) -> Made:
        """The result of `make(page)`, made on the first call and shared after that."""
        if make not in self._made:
            self._made[make] = make(self)
        made: Made = self._made[make]
        return made

    def transfer(self, act: Callable[[], object], feature: str = "transfer") -> None:
        """Start a file job, unless one is running. `act` must end by calling `set_busy(False)`."""

        def failed() -> None:
            self.set_busy(False)
            self.offer_retry(lambda: self.transfer(act, feature))

        if self.is_busy:
            self.complain(InputError("page.busy"))
        else:
            self.set_busy(True)
            self.loader.load(feature, act, failed, patient=True)

    def set_busy(self, busy: bool) -> None:
        self.is_busy = busy
        root.toggleAttribute("data-busy", busy)

    def offer_retry(self, retry: Callable[[], object]) -> None:
        self.close_dialog()
        self.notices.show("download", Notice(("error.not_loaded", {}), ("page.try_again", retry)))

    def complain(self, error: InputError) -> None:
        dialog = self.open_dialog
        if dialog:
            dialog.complain(error)
        else:
            self.notices.show("error", Notice((error.key, error.details)))

    def clear_notices(self) -> None:
        """Clear old errors and news, now that the visitor has moved on."""
        self.notices.clear("error", "download", "news")

    def close_dialog(self) -> None:
        if self.dialog:
            self.dialog.close()

    def set_preference(self, name: str, value: str) -> None:
        self.preferences.change(name, value)
        if name == "lang":
            self.router.choose_language(value if value in LANGUAGES else "")
        self._refresh()

    def reload(self) -> None:
        """Take in what an import or a deletion has changed."""
        self.preferences.load()
        if self.router.current:
            self.router.current.reload()
        self._refresh()
        self.storage_watch.check_room()

    def catch_up(self) -> None:
        if self.router.current:
            self.router.current.catch_up()

    def _storage(self) -> Storage:
        """The browser's storage, or memory in a course package, whose computer may be shared."""
        if not self.package_address:
            return LocalStorage()
        from line.storage.memory import MemoryStorage

        return MemoryStorage()

    def _refresh(self) -> None:
        self._apply_preferences()
        self._apply_language()
        if self.router.current:
            self.router.current.redraw()

    def _apply_preferences(self) -> None:
        for name in ("theme", "skin", "speed"):
            root.setAttribute("data-" + name, self.preferences[name])
        self.router.has_own_language = self.preferences["lang"] != "browser"
        root.setAttribute("data-marks", self.preferences[self.marks_setting])

    def _apply_language(self) -> None:
        chosen = words.choose([self.router.language, self.preferences["lang"]])

        def fetched(outcome: Js) -> None:
            if outcome.ok:
                words.arrived.add(chosen)
                self._refresh()
                if self.open_dialog:
                    self.open_dialog.reword()
            else:
                self.offer_retry(self._refresh)

        if chosen != words.language:
            attempt_later(fetched, bridge, "addLanguage", chosen)
        is_same_language = self._filled_in == words.language
        self._filled_in = words.language
        words.fill(find("#view") if is_same_language else document)
        self.notices.redraw()

    def _show(self, view: View, route: Route, address: Address | None) -> None:
        self.close_dialog()
        if self._is_ready:
            self.clear_notices()
        holder = find("#view")
        had_focus = holder.contains(document.activeElement)
        is_another_view = not holder.contains(view.element)
        if is_another_view:
            holder.replaceChildren(view.element)
        root.setAttribute("data-view", view.name)
        root.toggleAttribute("data-embed", self.embedded)
        self._apply_language()
        if is_another_view:
            window.scrollTo(0, 0)
        view.open(route.options)
        if had_focus and not view.element.contains(document.activeElement):
            holder.focus(to_js({"preventScroll": True}))
        for link in find_all("nav a"):
            is_current = attribute(link, "data-value") == tab_of(route)
            link.setAttribute("aria-current", "page" if is_current else "false")
        if framed and self.embedded:
            from line.web.platform.host_frame import HostFrame  # Only embeds need it.

            self.frame = self.frame or HostFrame()
            self.frame.watch([view.element, find("#notice")], view.wanted_height)
        if not self._is_ready:
            self._announce_ready(view)
        if address and address.error:
            self.complain(address.error)
        if address and address.carries_work:
            self._wiring.take_work(self)
        if self.frame and not address:
            self.frame.lead_to(view.place_on_show())

    def _announce_ready(self, view: View) -> None:
        self._is_ready = True
        find("#trouble").hidden = True
        root.setAttribute("data-ready", "")
        if not release.single:
            document.head.append(find("#installable").content)
        tell_host("line.ready", view=view.name)
        Timer().set(50, keep_offline)
        self.storage_watch.check_room()
