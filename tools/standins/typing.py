"""MicroPython has no `typing`. It never evaluates annotations, so these names need only exist."""

TYPE_CHECKING = False
Any = Callable = Collection = Generator = Iterable = Iterator = Mapping = object
Self = Sequence = TypeAlias = object
