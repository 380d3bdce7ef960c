"""An assignment while a teacher works on it. Every change is saved, even a faulty one."""

from __future__ import annotations

from random import getrandbits

from line.coursework.assignment import MAX_ITEMS, MAX_LENGTH, Assignment, in_item, items_in, listed
from line.coursework.item import MAX_SENTENCE, Item, checked_item
from line.coursework.kind import Kind
from line.coursework.kinds import kind_named
from line.coursework.old_work import old_paper_seed
from line.coursework.versions import Changes, keys_of
from line.exercises.settings import SETTINGS
from line.links.address import SPACE, Fields, encode
from line.links.any_layout import TYPED, UNREAD
from line.storage.assignments import own_assignments, read_assignment
from line.storage.entry import new_id
from line.storage.keys import ASSIGNMENT
from line.storage.store import SaveStore
from line.storage.work_record import FIRST_VERSION, place_in
from line.support.checks import is_digits, one_line
from line.support.messages import InputError
from line.support.work import Work

_SETTINGS = ("title", "pass", "seed", "set", "time", "paper", "handed", "handed_before")
_NOT_THE_GRAPH: tuple[str, ...] = (
    "kind",
    "points",
    "say",
    "level",
    "show",
    "starter",
    "place",
    "turn",
)
_NOT_THE_GRAPH += tuple(SETTINGS)
_NEVER = "never"
_VERSIONS_KEPT = 8
_TEXTS = (TYPED, UNREAD)


class AssignmentDraft:
    """An assignment that is being edited. `settings` and `items` are plain fields, as stored.

    The setting `handed` has the keys of the items that were last handed out, and `handed_before`
    those of the versions before that, the latest first.
    """

    def __init__(self, store: SaveStore, name: str, fields: Fields) -> None:
        self._store = store
        self.id = name
        self._saved_text = store.text(ASSIGNMENT + name) or ""
        self._texts: dict[int, tuple[Fields, str]] = {}
        self.settings = {name: fields[name] for name in _SETTINGS if name in fields}
        self.items = items_in(fields)
        for item in self.items:
            if "typed" in item:  # Version 3's name for a text that could not be read.
                item[UNREAD] = f"[{item.pop('typed')}]"
        if "handed" not in self.settings:
            self._assume_handed_out()

    @property
    def was_handed_out(self) -> bool:
        return self.settings["handed"] != _NEVER

    def fields(self) -> Fields:
        return dict(listed(self.items, self.text_of), **self.settings)

    def assignment(self) -> Assignment:
        """The finished assignment. Raises `InputError`, naming the item, if one is not ready."""
        for number, item in enumerate(self.items, 1):
            if _has_unread_text(item):
                raise in_item(number, InputError("item.unread"))
        return Assignment(self.fields())

    def fault_in(self, index: int) -> InputError | None:
        item = self.items[index]
        if _has_unread_text(item):
            return InputError("item.unread")
        try:
            one_line("say", item.get("say", ""), MAX_SENTENCE)
            task = self.question(index).task
        except InputError as error:
            return error
        is_twice = task and item["kind"] in [other.get("kind") for other in self.items[:index]]
        return InputError("item.program_twice") if is_twice else None

    def question(self, index: int) -> Item:
        """An item without the teacher's sentence, so that typing one need not read its graph."""
        return checked_item(_without(self.items[index], ("say",)), None, 1)

    def check_items(self) -> Work[None]:
        """Check each item, with pauses, so that `fault_in` and `assignment` are then quick."""
        seed = self.settings.get("seed", "")
        place = 1
        for index, item in enumerate(list(self.items)):
            yield None
            if index < len(self.items) and not self.fault_in(index):
                try:
                    checked_item(item, int(seed) if is_digits(seed) else None, place)
                except InputError:
                    return  # It was edited during a pause.
            place += not _is_program(item)

    def usual_place(self, index: int) -> int:
        """An item's place among the exercises, from 1."""
        return 1 + len([item for item in self.items[:index] if not _is_program(item)])

    def twin_of(self, index: int) -> int | None:
        """An earlier item that asks the same thing on the same graph of the teacher's own."""
        unasked = ("points", "say", "place") + _TEXTS
        questions = [_without(item, unasked) for item in self.items[: index + 1]]
        first = questions.index(questions[index])
        return first if first < index and graph_of(self.items[index]) else None

    def note_handed_out(self, assignment: Assignment, is_printed: bool = False) -> None:
        """Remember what students now have. Once printed, the variants stay through any edit."""
        keys = keys_of(assignment)
        if keys != self.settings["handed"]:
            before = ";".join(self.versions()[:_VERSIONS_KEPT])
            self.settings = _with(self.settings, {"handed_before": before, "handed": keys})
        if is_printed:
            self.settings["paper"] = str(assignment.paper_seed())
        self.save()

    def changes(self) -> list[Changes]:
        """How the items differ from each other version that was handed out, the latest first."""
        assignment = self.assignment()
        others = [keys for keys in self.versions() if keys != keys_of(assignment)]
        return [Changes(keys.split(","), assignment) for keys in others]

    def set(self, name: str, value: str) -> None:
        self.settings = _with(self.settings, {name: value})
        self.save()

    def add(self, item: Fields, index: int | None = None) -> int:
        """Insert an item, by default at the end, and return its index."""
        if len(self.items) == MAX_ITEMS:
            raise InputError("item.too_many", limit=MAX_ITEMS)
        index = len(self.items) if index is None else min(index, len(self.items))
        self._fix_places()
        self.items.insert(index, item)
        self._settle_places(item)
        return index

    def add_copy(self, index: int) -> int:
        return self.add(_without(self.items[index], ("place",)), index + 1)

    def change(self, index: int, **changes: str) -> None:
        """Change an item's fields. An empty value removes a field."""
        _check_length(_with(self.items[index], changes))
        self._fix_places()
        item = self.items[index] = _with(self.items[index], changes)
        _drop_what_does_not_apply(item)
        self._settle_places(item)

    def say(self, index: int, sentence: str) -> None:
        """Change an item's sentence, which has no bearing on its place or its settings."""
        item = _with(self.items[index], {"say": sentence})
        _check_length(item)
        self.items[index] = item
        self.save()

    def use_graph(self, index: int, graph: Fields) -> None:
        """Give an item a graph and its texts, or else a random one. Its kind changes to suit."""
        old = self.items[index]
        item = dict({name: old[name] for name in _NOT_THE_GRAPH if name in old}, **graph)
        if graph and ("network" in graph) != kind_of(item).is_on_network:
            item["kind"] = usual_kind(graph)
            _drop_what_does_not_apply(item)
        _check_length(item)
        self.items[index] = item
        self.save()

    def move(self, index: int, by: int) -> int:
        """Move an item up or down, and return its new index."""
        self._fix_places()
        new_index = min(max(index + by, 0), len(self.items) - 1)
        self.items.insert(new_index, self.items.pop(index))
        self._settle_places()
        return new_index

    def remove(self, index: int) -> Fields:
        self._fix_places()
        item = self.items.pop(index)
        self._settle_places()
        return item

    def save(self) -> None:
        fields = dict(self.fields(), v=str(FIRST_VERSION))
        self._saved_text = self._store.write(ASSIGNMENT + self.id, fields)

    def latest(self) -> AssignmentDraft | None:
        """This draft as it is now stored. It is read again only if another tab has changed it."""
        is_current = self._store.has(ASSIGNMENT + self.id, self._saved_text)
        return self if is_current else load(self._store, self.id)

    def delete(self) -> None:
        self._store.remove(ASSIGNMENT + self.id)

    def versions(self) -> list[str]:
        """The keys of each version that was handed out, the latest first."""
        every = self.settings["handed"] + ";" + self.settings.get("handed_before", "")
        return [keys for keys in every.split(";") if keys not in ("", _NEVER)]

    def text_of(self, item: Fields) -> str:
        """An item as it is stored. Each key that is typed saves them all, but changes only one."""
        before, text = self._texts.get(id(item), (None, ""))
        if item != before:
            text = encode(item)
            self._texts[id(item)] = dict(item), text
        return text

    def _exercises(self) -> list[Fields]:
        return [item for item in self.items if not _is_program(item)]

    def _fix_places(self) -> None:
        """Write down each exercise's place, so that what students have keeps its random graphs."""
        if self.was_handed_out:
            for place, item in enumerate(self._exercises(), 1):
                item.setdefault("place", str(place))

    def _settle_places(self, latest: Fields | None = None) -> None:
        """Give the `latest` item a place of its own, drop those that need no saying, and save."""
        exercises = self._exercises()
        taken = [item.get("place") for item in exercises if item is not latest]
        if latest is not None and any(taken) and latest.get("place") in taken + [None]:
            numbers = [int(place) for place in taken if place and is_digits(place, 4)]
            numbers += [place_in(key) for keys in self.versions() for key in keys.split(",")]
            latest["place"] = str(max(numbers) + 1)
        for place, item in enumerate(exercises, 1):
            if item.get("place") == str(place):
                del item["place"]
        self.save()

    def _assume_handed_out(self) -> None:
        """Earlier formats do not say what was handed out or printed, so it may all have been."""
        try:
            assignment = self.assignment()
        except InputError:
            self.settings["handed"] = _NEVER
        else:
            self.settings["handed"] = keys_of(assignment)
            self.settings["paper"] = str(old_paper_seed(assignment))


def load(store: SaveStore, name: str) -> AssignmentDraft | None:
    return store.read(
        ASSIGNMENT + name, lambda fields: AssignmentDraft(store, name, read_assignment(fields))
    )


def create(store: SaveStore, fields: Fields, time: int) -> AssignmentDraft:
    """A new draft. It gets a random set number, so that no student can have begun it already."""
    fields = _without(fields, ("paper", "handed_before"))
    return _saved(store, dict(fields, set=str(1 + getrandbits(24)), handed=_NEVER), time)


def take_in(store: SaveStore, assignment: Assignment, time: int) -> AssignmentDraft:
    """The draft for an assignment from a file. Its links and hand-ins still belong to it."""
    wanted = _without(assignment.fields(), ("paper",))
    for name, fields in own_assignments(store):
        try:
            if (
                fields.get("set") == assignment.fields().get("set")
                and _without(Assignment(fields).fields(), ("paper",)) == wanted
            ):
                return AssignmentDraft(store, name, fields)
        except InputError:
            continue  # It is half made.
    # Students may have any version that went out from another copy, and this one too.
    versions = [keys for each in other_copies(store, assignment) for keys in each.versions()]
    versions += [] if keys_of(assignment) in versions else [keys_of(assignment)]
    before = ";".join(versions[1 : 1 + _VERSIONS_KEPT])
    fields = _with(assignment.fields(), {"handed": versions[0], "handed_before": before})
    return _saved(store, fields, time)


def other_copies(store: SaveStore, assignment: Assignment, own: str = "") -> list[AssignmentDraft]:
    """The drafts with an assignment's set number, the latest first, apart from the one `own`."""
    return [
        AssignmentDraft(store, name, fields)
        for name, fields in own_assignments(store)
        if name != own and assignment.number and fields.get("set") == str(assignment.number)
    ]


def handed_out(store: SaveStore) -> list[tuple[Assignment, list[str]]]:
    """The teacher's assignments that have gone out, the latest first.

    Each is as it now is, and comes with the versions of it that went out.
    """
    found = []
    for name, fields in own_assignments(store):
        try:
            draft = AssignmentDraft(store, name, fields)
            found += [(draft.assignment(), draft.versions())] if draft.was_handed_out else []
        except InputError:
            continue  # It is half made.
    return found


def kind_of(item: Fields) -> Kind:
    return kind_named(item.get("kind", ""))


def graph_of(item: Fields) -> Fields:
    """The fields that describe an item's own graph. There are none if its graph is random."""
    return _without(item, _NOT_THE_GRAPH + _TEXTS)


def graph_and_texts_of(item: Fields) -> Fields:
    return _without(item, _NOT_THE_GRAPH)


def usual_kind(graph: Fields) -> str:
    return (
        "bfs_order" if "network" in graph else "board_relax" if "costs" in graph else "board_path"
    )


def _saved(store: SaveStore, fields: Fields, time: int) -> AssignmentDraft:
    draft = AssignmentDraft(store, new_id(), dict(fields, time=str(time)))
    draft.save()
    return draft


def _drop_what_does_not_apply(item: Fields) -> None:
    kind = kind_of(item)
    if item.get("show") not in kind.ways_to_show:
        item.pop("show", None)
    for name, values in SETTINGS.items():
        is_harmless = name == "order" and kind.is_on_network  # It is kept for the next kind.
        if not (name in kind.settings or is_harmless) or item.get(name) == values[0]:
            item.pop(name, None)


def _has_unread_text(item: Fields) -> bool:
    return UNREAD in item and not _is_program(item)


def _check_length(item: Fields) -> None:
    if len(encode(_without(item, _TEXTS))) > MAX_LENGTH // 2:
        raise InputError("item.too_long", limit=MAX_LENGTH)


def _is_program(item: Fields) -> bool:
    return bool(kind_of(item).task)


def _with(fields: Fields, changes: Fields) -> Fields:
    """The changed fields, just as storage will give them back: stripped, and none of them empty."""
    stripped = {name: value.strip(SPACE) for name, value in dict(fields, **changes).items()}
    return {name: value for name, value in stripped.items() if value}


def _without(fields: Fields, names: tuple[str, ...]) -> Fields:
    return {name: value for name, value in fields.items() if name not in names}
