"""A class list, as a course site exports it: finding a student in it, and adding scores to it."""

from __future__ import annotations

from line.coursework.names import Names
from line.support.checks import is_digits, utf8_text
from line.support.csv_rows import CsvRow, read_rows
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
_LINES_SEARCHED = 40  # For the headings.


class Roster:
    """A class list. `students` has each student's name, by the number of their row."""

    def __init__(self, text: str, names: Names) -> None:
        if len(text) > MAX_CHARACTERS:
            raise InputError("error.too_long", limit=MAX_CHARACTERS)
        if text.startswith("PK\3\4"):
            raise InputError("grades.roster_not_csv")
        self._names = names
        self._separator = self._separator_in(utf8_text(text))
        self._rows = read_rows(text, self._separator)
        self._top = self._row_of_headings()
        self._points_row: int | None = None
        self.students: dict[int, str] = {}
        self._by_id: dict[str, set[int]] = {}
        self._by_name: dict[str, set[int]] = {}
        self._by_bare_name: dict[str, set[int]] = {}
        headings = list(map(names.bare, self._rows[self._top].cells))
        ids, whole, parts = [
            [column for column, heading in enumerate(headings) if heading in known.split(",")]
            for known in (_ID_HEADINGS, _WHOLE_NAME_HEADINGS, _NAME_PART_HEADINGS)
        ]
        for number in range(self._top + 1, len(self._rows)):
            self._add(number, ids, parts if len(parts) > 1 else whole[:1] or parts)

    def find(self, name: str, student_id: str) -> int | Message:
        """A student's row number, or a message that says why no single row matches."""
        names = self._names
        typed = names.folded(student_id)
        # A list that a spreadsheet has saved again has lost the zeros of 007.
        by_id = self._by_id.get(typed) or self._by_id.get(typed.lstrip("0"), set())
        by_bare_name = self._by_bare_name.get(names.bare(name), set())
        by_name = self._by_name.get(names.folded(name), by_bare_name)
        found = by_id & by_name if by_id and by_name else by_id or by_name
        if len(found) == 1:
            return min(found)
        if found:
            return "grades.matches_several", {"n": len(found)}
        return "grades.id_of_another" if by_id else "grades.matches_nobody", {}

    def with_scores(self, scores: dict[int, int], label: str, language: str) -> bytes:
        """The file as it was, with one more column for the assignment that `label` names.

        Importing a blank erases a grade, so a student with no new score keeps any earlier one.
        """
        table = self._rows[self._top :]
        width = max([len(row.cells) for row in table])
        added = self.earlier_scores(label)
        added.update({number: str(score) for number, score in scores.items()})
        added[self._top] = '"' + self.new_heading(label, language).replace('"', '""') + '"'
        if self._points_row:
            added[self._points_row] = "100"
        return "".join(
            [
                row.text + self._ending_of(row, width, added.get(number, ""))
                if number >= self._top and row.text
                else row.text + row.ending
                for number, row in enumerate(self._rows)
            ]
        ).encode()

    def new_heading(self, label: str, language: str) -> str:
        """The heading of the new column. It gets a number if the file has such a column already."""
        title = _title(label, language)
        headings = self._rows[self._top].cells
        numbered = [title] + [f"{title} {number + 2}" for number in range(len(headings))]
        return next(each for each in numbered if each not in headings)

    def earlier_scores(self, label: str) -> dict[int, str]:
        """The scores that the file already has for an assignment, by the numbers of their rows.

        Their column may be in any language, and a course may add to it, as in "Line score (Real)".
        """
        found = {}
        fold = self._names.folded
        titles = [fold(_title(label, language)) for language in _TITLES]
        for column, heading in enumerate(map(fold, self._rows[self._top].cells)):
            if not any(heading.startswith(t) and not heading.startswith(t + " [") for t in titles):
                continue
            for number in self.students:
                cell = "".join(self._rows[number].cells[column : column + 1]).replace(",", ".")
                if is_digits(cell.replace(".", "", 1), 12):
                    found[number] = cell
        return found

    def _ending_of(self, row: CsvRow, width: int, cell: str) -> str:
        return self._separator * (width + 1 - len(row.cells)) + cell + row.ending

    def _add(self, number: int, id_columns: list[int], name_columns: list[int]) -> None:
        names = self._names
        cells = self._rows[number].cells
        ids = [cell for n, cell in enumerate(cells) if cell and (n in id_columns or "@" in cell)]
        parts = [cells[column] for column in name_columns if column < len(cells) and cells[column]]
        if names.bare(cells[0]) == _CANVAS_POINTS_ROW:
            self._points_row = number
        elif ids or parts:
            self.students[number] = " ".join(parts) or ids[0]
            for each in ids:
                self._by_id.setdefault(names.folded(each), set()).add(number)
            # The family name may come first or last, and Canvas writes "Family, Given".
            parts = ",".join(parts).split(",")
            for name in (self.students[number], " ".join(parts), " ".join(reversed(parts))):
                self._by_name.setdefault(names.folded(name), set()).add(number)
                self._by_bare_name.setdefault(names.bare(name), set()).add(number)

    def _separator_in(self, text: str) -> str:
        """The separator that yields the most known headings, in the first line that has any."""
        for line in text[:50_000].replace("\r", "\n").split("\n")[:_LINES_SEARCHED]:
            plain = line.replace('"', "").replace("\ufeff", "")
            counts = [self._known_headings(plain.split(sign)) for sign in ",;\t"]
            if max(counts):
                return ",;\t"[counts.index(max(counts))]
        raise InputError("grades.roster_no_headings")

    def _row_of_headings(self) -> int:
        for number, row in enumerate(self._rows):
            if self._known_headings(row.cells):
                return number
        raise InputError("grades.roster_no_headings")

    def _known_headings(self, cells: list[str]) -> int:
        known = f"{_ID_HEADINGS},{_WHOLE_NAME_HEADINGS},{_NAME_PART_HEADINGS}".split(",")
        return sum([self._names.bare(cell) in known for cell in cells])


def _title(label: str, language: str) -> str:
    title = _TITLES.get(language, _TITLES["en"])
    return f"{title} [{label}]" if label else title
