import gzip
import re
import tomllib
import zipfile
from xml.etree import ElementTree

import pytest

from line.cli.main import main
from line.coursework import assignment_file
from line.coursework.assignment import Assignment, listed
from line.coursework.package import PAGE
from line.site import code_files, notices, output
from line.site.release import Release
from line.site.runtime_files import trimmed_files, whole_files
from line.site.sources import RUNTIMES, SiteError, read


def contents(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.mark.slow
def test_a_build_is_reproducible_and_complete(tmp_path):
    for name in "ab":
        main(["build", "--out", str(tmp_path / name), "--kinds", "wave", "--pass-mark", "50"])
    built = contents(tmp_path / "a")
    assert built == contents(tmp_path / "b")
    assert built["line.html"] == built["site/line.html"]
    assert round(len(built["line.html"]) / 1e6, 1) <= 1.8  # As the README says.
    assert "site/.nojekyll" in built
    assert built["site/licences.txt"].decode() == notices.text()
    assert built["site/licences.txt"] in built["line.html"]
    with zipfile.ZipFile(tmp_path / "a/line-scorm.zip") as package:
        (resource,) = ElementTree.fromstring(package.read("imsmanifest.xml")).findall(
            ".//{*}resource"
        )
        assert b"kinds=wave&pass=50" in package.read(resource.get("href"))


def test_a_package_is_built_from_an_assignment_file(tmp_path):
    assignment = Assignment(listed([{"kind": "cuts"}, {"kind": "dijkstra_table"}]))
    (tmp_path / "week.json").write_text(assignment_file.write(assignment), encoding="utf-8")
    main(["build", str(tmp_path / "week.json"), "--out", str(tmp_path)])
    with zipfile.ZipFile(tmp_path / "line-scorm.zip") as package:
        setting = package.read(PAGE)[len((tmp_path / "line.html").read_bytes()) :]
    assert b"cuts" in setting
    assert b"dijkstra_table" in setting


def test_the_notices_name_all_that_is_carried():
    text = notices.text()
    for name in [*code_files.editor_packages(), "polyscript", "coincident", "codedent"]:
        assert f"==== {name} " in text
    for words in ("Damien P. George", "micropython-lib contributors", "(c) Andrea Giammarchi"):
        assert words in text
    assert "https://github.com/pyodide/pyodide/tree/314.0.2" in text
    assert "axe-core" not in text
    declared = tomllib.loads(read("pyproject.toml"))["project"]["license"].upper().split(" AND ")
    assert {about["license"].upper() for about in notices.packages().values()} <= set(declared)


def test_the_editor_imports_only_files_beside_it():
    scripts = code_files.scripts()
    imported = re.findall(rb'from "(.+)";', scripts["editor.js"])
    assert imported
    assert {name.decode().removeprefix("./") for name in imported} <= scripts.keys()


def test_what_is_fetched_before_the_first_move_is_within_its_budget():
    release = Release(RUNTIMES["micropython"])
    site = release.site()
    names = [name for name in site if name.startswith(release.folder)]
    names += [
        name for name in site if name.startswith(("index", "parts/start-code", "parts/start-vi"))
    ]
    assert sum(len(gzip.compress(site[name], 6)) for name in names) <= 345_000


def test_a_rebuild_replaces_its_own_files_and_no_others(tmp_path):
    output.write(tmp_path, {"site/old/a.js": b"1", "site/edited.js": b"1", "site/index.html": b"1"})
    (tmp_path / "site/CNAME").write_bytes(b"mine")
    (tmp_path / "site/edited.js").write_bytes(b"mine")
    output.write(tmp_path, {"site/index.html": b"2"})
    assert contents(tmp_path / "site") == {
        "CNAME": b"mine",
        "edited.js": b"mine",
        "index.html": b"2",
    }
    assert not (tmp_path / "site/old").exists()


@pytest.mark.parametrize("built_before", [False, True])
def test_a_file_in_the_way_stops_the_build_before_it_writes(tmp_path, built_before):
    if built_before:
        output.write(tmp_path, {"line.html": b"1"})
    (tmp_path / "line.html").write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(SiteError, match=r"line\.html was not written by this command"):
        output.write(tmp_path, {"a.txt": b"2", "line.html": b"2"})
    assert contents(tmp_path) == before


def test_pyscript_is_shipped_with_only_the_python_that_the_page_uses():
    def modules(files):
        (core,) = [content for name, content in files.items() if name.startswith("core-")]
        return set(re.findall(rb'"(\w+)\.py":', core))

    runtime = RUNTIMES["micropython"]
    assert modules(trimmed_files(runtime)) == {b"__init__", b"ffi"} < modules(whole_files(runtime))
