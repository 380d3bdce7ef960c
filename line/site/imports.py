"""Which files a module needs in the browser, worked out from its source."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

from line.site.sources import PACKAGE
from line.web.features import FEATURES

LOCALES = PACKAGE / "locales"


def files_for(modules: list[str]) -> set[Path]:
    """The modules, all that they import, and the files that go with those."""
    found: set[Path] = set()
    paths_of = cache(_paths_of)
    catalogues = list(LOCALES.glob("*/*.json"))
    waiting = [path for module in modules for path in _paths_of(module)]
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            imported, prefixes = _read(path.read_text(encoding="utf-8"))
            waiting += [each for module in imported for each in paths_of(module)]
            found.update(_companions(path), [each for each in catalogues if each.stem in prefixes])
    return found


def in_order_of_import(names: Iterable[str]) -> list[str]:
    """The names of some files, with each module after those that it imports."""
    paths_of = cache(_paths_of)
    ordered: dict[Path, None] = {}
    seen = set()

    def visit(path: Path) -> None:
        if path not in seen:
            seen.add(path)
            imported = _read(path.read_text(encoding="utf-8"))[0] if path.suffix == ".py" else []
            for module in imported:
                for each in paths_of(module):
                    visit(each)
            ordered[path] = None

    wanted = {PACKAGE.parent / name: name for name in sorted(names)}
    for path in wanted:
        visit(path)
    return [wanted[path] for path in ordered if path in wanted]


def _paths_of(module: str) -> list[Path]:
    """The files of one of Line's modules and of its parent packages, or [] for any other name."""
    package, *names = module.split(".")
    places = [PACKAGE.joinpath(*names[:count]) for count in range(len(names) + 1)]
    paths = [place / "__init__.py" for place in places] + [places[-1].with_suffix(".py")]
    return [path for path in paths if package == "line" and path.is_file()]


def _companions(module: Path) -> Iterator[Path]:
    """Markup, styles, scripts and data of the module's name, and a package's tables."""
    beside = map(module.with_suffix, (".html", ".css", ".layout.css", ".js", ".txt", ".xml"))
    yield from filter(Path.is_file, beside)
    if module.name == "__init__.py":
        yield from module.parent.glob("tables/*.json")


@lru_cache(maxsize=1024)
def _read(source: str) -> tuple[list[str], frozenset[str]]:
    """The modules that the source imports at run time, and the prefixes of its dotted strings.

    A prefix may name a message catalogue that the module needs, as "lab" does in `lab.title`.
    """
    imported: list[str] = []
    prefixes = set()
    tree = ast.parse(source)
    on_demand = _features_imported_on_demand(tree)
    waiting: list[ast.AST] = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node not in on_demand:
            imported += [f"{node.module}", *(f"{node.module}.{each.name}" for each in node.names)]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and "." in node.value:
            prefixes.add(node.value.partition(".")[0])
        if not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            waiting += ast.iter_child_nodes(node)
    return imported, frozenset(prefixes)


def _features_imported_on_demand(tree: ast.Module) -> set[ast.AST]:
    """The imports inside functions that name a feature, which comes in a download of its own."""
    features = {module for _, module in FEATURES.values()}
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    return {
        node
        for function in functions
        for node in ast.walk(function)
        if isinstance(node, ast.ImportFrom)
        and features & {node.module, *(f"{node.module}.{each.name}" for each in node.names)}
    }
