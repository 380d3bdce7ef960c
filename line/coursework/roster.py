"""A class list, as a course site exports it: finding a student, and writing scores to import."""

from __future__ import annotations

from line.coursework.names import Names
from line.storage.work_record import HAND_IN
from line.support.checks import is_digits, utf8_text
from line.support.csv_rows import csv_cell, read_rows
from line.support.messages import InputError, Message

MAX_CHARACTERS = 2_000_000
# Headings as `Names.bare` gives them, in English and in Vietnamese.
_ID_HEADINGS = (
    "id,id number,idnumber,identifier,student id,student number,user id,username,login,"
    "sis user id,sis login id,integration id,email,e-mail,email address,"
    "mssv,ma so,ma so id,so id,ma sv,ma sinh vien,ma so sinh vien,ma hoc sinh,ten dang nhap,"
    "ten tai khoan,thu dien tu,dia chi thu dien tu,dia chi email"
)
_WHOLE_NAME_HEADINGS = "name,full name,student,student name,ho ten,ho va ten,ten day du"
_NAME_PART_HEADINGS = (
    "first name,firstname,given name,last name,lastname,surname,family name,"
    "ho,ho dem,ho lot,ho va ten dem,ho va ten lot,ten,ten dem va ten"
)
# The title of the column of scores. The page has one language's catalogues, but must know both.
_TITLES = {"en": "Line score", "vi": "Điểm Line"}
_CANVAS_POINTS_ROW = "points possible"
_CANVAS_SECTION = "section"
# Moodle's offline grading worksheet has all the headings of one of these.
_WORKSHEET_HEADINGS = (("status", "grade", "maximum grade"), ("trang thai", "diem", "diem toi da"))
_SEPARATORS = ",;\t:"
_MOST_WORDS = 8  # In a name.
_LINES_SEARCHED = 40  # For the headings.


class Roster:
    """A class list. `students` has each student's name, by the number of their row.

    `ids` has the first of each student's IDs, or "".
    """

    def __init__(self, text: str, names: Names) -> None:
        if len(text) > MAX_CHARACTERS:
            raise InputError("error.too_long", limit=MAX_CHARACTERS)
        if text.startswith("Line - ") and HAND_IN in text:
            raise InputError("grades.roster_is_hand_in")
        if text.startswith("PK\3\4"):
            raise InputError("grades.roster_not_csv")
        try:
            utf8_text(text)
        except InputError:
            raise InputError("grades.roster_not_utf8") from None
        self._names = names
        self._mark = "\ufeff" if text.startswith("\ufeff") else ""
        self._separator = self._separator_in(text)
        self._rows = read_rows(text, self._separator)
        self._top = self._row_of_headings()
        self._points_row: int | None = None
        self.students: dict[int, str] = {}
        self.ids: dict[int, str] = {}
        self._by_id: dict[str, set[int]] = {}
        # By the name as it is written, then without accents, and then in any order.
        self._by_name: list[dict[str, set[int]]] = [{}, {}, {}]
        headings = list(map(names.bare, self._rows[self._top].cells))
        if any(all(word in headings for word in words) for words in _WORKSHEET_HEADINGS):
            raise InputError("grades.roster_is_worksheet")
        ids, whole, parts = [
            [column for column, heading in enumerate(headings) if heading in known.split(",")]
            for known in (_ID_HEADINGS, _WHOLE_NAME_HEADINGS, _NAME_PART_HEADINGS)
        ]
        self._kept_columns = set(ids + whole + parts)
        self._kept_columns.update([n for n, each in enumerate(headings) if each == _CANVAS_SECTION])
        self._has_names = bool(whole or parts)
        for number in range(self._top + 1, len(self._rows)):
            self._add(number, ids, parts if len(parts) > 1 else whole[:1] or parts)
        if not self.students:
            raise InputError("grades.roster_is_empty")

    def find(self, name: str, student_id: str) -> int | Message:
        """A student's row number, or a message that says why no single row surely matches."""
        names = self._names
        typed = names.folded(student_id)
        # A list that a spreadsheet has saved again has lost the zeros of 007.
        by_id = self._by_id.get(typed) or self._by_id.get(typed.lstrip("0"), set())
        bare = names.bare(name)
        exact, unaccented, reordered = self._by_name
        by_name = (
            exact.get(names.folded(name)) or unaccented.get(bare) or reordered.get(bare, set())
        )
        found = by_id & by_name if by_id and by_name else by_id or by_name
        if len(found) > 1:
            return "grades.matches_several", {"n": len(found)}
        if not (found or by_id):
            return "grades.matches_nobody", {}
        place = min(found or by_id)
        has_no_name = name == student_id or not self._has_names
        if found and (by_name or has_no_name or names.may_be_one(name, self.students[place])):
            return place
        return "grades.id_of_another", {"name": self.students[place]}

    def with_scores(self, scores: dict[int, int], label: str, language: str) -> bytes:
        """A file to import: who each student with a score is, and one column of scores.

        An imported blank erases a grade, so all other students and grades are left out.
        """
        added = {number: str(score) for number, score in scores.items()}
        added[self._top] = csv_cell(self.heading_for(label, language))
        if self._points_row:
            added[self._points_row] = "100"
        columns = sorted(self._kept_columns)
        lines = []
        for number in sorted(added):
            cells = self._rows[number].cells + [""] * len(columns)
            kept = [csv_cell("".join(cells[n : n + 1]), is_exact=True) for n in columns]
            lines.append(self._separator.join(kept + [added[number]]) + "\r\n")
        return (self._mark + "".join(lines)).encode()

    def heading_for(self, label: str, language: str) -> str:
        """The heading of the column of scores.

        If Canvas has the assignment already, this is its heading, which ends with its ID.
        """
        label = label.replace("<", "‹").replace(">", "›")  # Moodle cuts a heading at a tag.
        title = _TITLES.get(language, _TITLES["en"]) + (f" [{label}]" if label else "")
        number = label.rpartition("#")[2]
        ending = f"#{number}]" if is_digits(number, 10) else title
        for heading in self._rows[self._top].cells:
            name, _, canvas_id = heading.rpartition(" (")
            if name.endswith(ending) and is_digits(canvas_id[:-1], 18):
                return heading
        return title

    def _add(self, number: int, id_columns: list[int], name_columns: list[int]) -> None:
        names = self._names
        cells = self._rows[number].cells
        with_id = [n for n, cell in enumerate(cells) if cell and (n in id_columns or "@" in cell)]
        ids = [cells[column] for column in with_id]
        parts = [cells[column] for column in name_columns if column < len(cells) and cells[column]]
        if names.bare(cells[0]) == _CANVAS_POINTS_ROW:
            self._points_row = number
        elif ids or parts:
            self._kept_columns.update(with_id)
            self.students[number] = " ".join(parts) or ids[0]
            self.ids[number] = ids[0] if ids else ""
            for each in ids:
                self._by_id.setdefault(names.folded(each), set()).add(number)
            self._add_name(number, ",".join(parts).split(","))

    def _add_name(self, number: int, parts: list[str]) -> None:
        """The family name may come first or last, and Canvas writes "Family, Given"."""
        names = self._names
        exact, unaccented, reordered = self._by_name
        for name in (self.students[number], " ".join(parts), " ".join(reversed(parts))):
            exact.setdefault(names.folded(name), set()).add(number)
            unaccented.setdefault(names.bare(name), set()).add(number)
        words = names.bare(" ".join(parts)).split()
        orders = [words[cut:] + words[:cut] for cut in range(min(len(words), _MOST_WORDS))]
        for order in orders + [list(reversed(words))]:
            reordered.setdefault(" ".join(order), set()).add(number)

    def _separator_in(self, text: str) -> str:
        """The separator that yields the most known headings, in the first line that has any."""
        for line in text[:50_000].replace("\r", "\n").split("\n")[:_LINES_SEARCHED]:
            plain = line.replace('"', "").replace("\ufeff", "")
            counts = [self._known_headings(plain.split(sign)) for sign in _SEPARATORS]
            if max(counts):
                return _SEPARATORS[counts.index(max(counts))]
        raise InputError("grades.roster_no_headings")

    def _row_of_headings(self) -> int:
        for number, row in enumerate(self._rows):
            if self._known_headings(row.cells):
                return number
        raise InputError("grades.roster_no_headings")

    def _known_headings(self, cells: list[str]) -> int:
        known = f"{_ID_HEADINGS},{_WHOLE_NAME_HEADINGS},{_NAME_PART_HEADINGS}".split(",")
        return sum([self._names.bare(cell) in known for cell in cells])
