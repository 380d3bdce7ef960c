"""An assignment while a teacher works on it. Every change is saved, even a faulty one."""

from __future__ import annotations

from random import getrandbits

from line.coursework.assignment import MAX_ITEMS, MAX_LENGTH, Assignment, in_item, items_in, listed
from line.coursework.item import Item
from line.coursework.kind import Kind
from line.coursework.kinds import kind_named
from line.links.address import SPACE, Fields, encode
from line.links.any_layout import TYPED, UNREAD, has_texts
from line.storage.assignments import own_assignments, read_assignment
from line.storage.entry import new_id
from line.storage.keys import ASSIGNMENT
from line.storage.store import SaveStore
from line.support.messages import InputError

_SETTINGS = ("title", "pass", "seed", "set", "time")
_NOT_THE_GRAPH = ("kind", "points", "say", "level", "show", "starter")
_TEXTS = (TYPED, UNREAD)


class AssignmentDraft:
    """An assignment that is being edited. `settings` and `items` are plain fields, as stored."""

    def __init__(self, store: SaveStore, name: str, fields: Fields) -> None:
        self._store = store
        self.id = name
        self.settings = {name: fields[name] for name in _SETTINGS if name in fields}
        self.items = items_in(fields)
        for item in self.items:
            if "typed" in item:  # Version 3's name for a text that could not be read.
                item[UNREAD] = f"[{item.pop('typed')}]"

    def fields(self) -> Fields:
        return dict(listed(self.items), **self.settings)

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
            Item(item).check()
        except InputError as error:
            return error
        is_twice = item["kind"] in [other.get("kind") for other in self.items[:index]]
        return InputError("item.program_twice") if is_twice and _is_program(item) else None

    def twin_of(self, index: int) -> int | None:
        """An earlier item that asks the same thing on the same graph of the teacher's own."""
        questions = [_without(item, ("points", "say") + _TEXTS) for item in self.items]
        first = questions.index(questions[index])
        return first if first < index and graph_of(self.items[index]) else None

    def set(self, name: str, value: str) -> None:
        self.settings = _with(self.settings, {name: value})
        self.save()

    def add(self, item: Fields, index: int | None = None) -> int:
        """Insert an item, by default at the end, and return the index where it ends up."""
        if len(self.items) == MAX_ITEMS:
            raise InputError("item.too_many", limit=MAX_ITEMS)
        self.items.insert(len(self.items) if index is None else index, item)
        return self._settle(item)

    def change(self, index: int, **changes: str) -> int:
        """Change an item's fields, and return its new index. An empty value removes a field."""
        item = _with(self.items[index], changes)
        _check_length(item)
        self.items[index] = item
        if item.get("show") not in kind_of(item).ways_to_show:
            item.pop("show", None)
        return self._settle(item)

    def use_graph(self, index: int, graph: Fields) -> None:
        """Give an item a graph and its texts, or else a random one. Its kind changes to suit."""
        old = self.items[index]
        item = dict({name: old[name] for name in _NOT_THE_GRAPH if name in old}, **graph)
        if graph and ("network" in graph) != kind_of(item).is_on_network:
            item["kind"] = usual_kind(graph)
        _check_length(item)
        self.items[index] = item
        self.save()

    def move(self, index: int, by: int) -> int:
        item = self.items.pop(index)
        self.items.insert(max(index + by, 0), item)
        return self._settle(item)

    def remove(self, index: int) -> Fields:
        item = self.items.pop(index)
        self.save()
        return item

    def save(self) -> None:
        version = "4" if any(map(has_texts, self.items)) else "3"
        self._store.write(ASSIGNMENT + self.id, dict(self.fields(), v=version))

    def delete(self) -> None:
        self._store.remove(ASSIGNMENT + self.id)

    def _settle(self, item: Fields) -> int:
        """Move the programs to the end, as a student sees them. Save, and return `item`'s index."""
        programs = [each for each in self.items if _is_program(each)]
        self.items = [each for each in self.items if not _is_program(each)] + programs
        self.save()
        return [each is item for each in self.items].index(True)


def load(store: SaveStore, name: str) -> AssignmentDraft | None:
    return store.read(
        ASSIGNMENT + name, lambda fields: AssignmentDraft(store, name, read_assignment(fields))
    )


def create(store: SaveStore, fields: Fields, time: int) -> AssignmentDraft:
    """A new draft. It gets a random set number, so that no student can have begun it already."""
    return _saved(store, dict(fields, set=str(1 + getrandbits(24))), time)


def take_in(store: SaveStore, assignment: Assignment, time: int) -> AssignmentDraft:
    """The draft for an assignment from a file. Its links and hand-ins still belong to it."""
    for name, fields in own_assignments(store):
        try:
            if (
                fields.get("set") == assignment.fields().get("set")
                and Assignment(fields).name() == assignment.name()
            ):
                return AssignmentDraft(store, name, fields)
        except InputError:
            continue  # It is half made.
    return _saved(store, assignment.fields(), time)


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
