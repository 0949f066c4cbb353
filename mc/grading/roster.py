"""Put scores into a gradebook that was exported from Canvas or Moodle, ready to import."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from mc.check.text import MOST_BYTES, Unreadable, decode, quote
from mc.grading.gradebook import as_text, written
from mc.grading.marks import Student

USUAL_COLUMN = "Missionaries and Cannibals"
SEPARATORS = ",;\t"
IDENTITIES = ["id", "sisuserid", "sisloginid", "idnumber", "username", "email", "emailaddress"]
# Moodle's headers are in the site's language, but its columns always begin in this order.
MOODLE_COLUMNS = ["firstname", "lastname", "idnumber"]

EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
MOODLE_FOLDER = re.compile(r"(?P<name>.+)_\d+_assignsubmission_file")
CANVAS_FOLDER = re.compile(r"(?P<name>.*?)(?:_LATE)?_(?P<id>\d+)(?:_[^+]*)?")


def _plain(text: str) -> str:
    """Without case, accents, spaces or punctuation, which a download's names may lack."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def _first_and_last(name: str) -> tuple[str, str]:
    """Only a comma says that a name is turned round, as in `Ames, Ann`."""
    last, _, first = name.partition(",")
    return _plain(first), _plain(last)


class Person(NamedTuple):
    first: str
    last: str
    canvas_id: str
    identities: set[str]


def _person(cells: dict[str, str]) -> Person:
    first, last = _first_and_last(cells.get("student") or cells.get("fullname", ""))
    first = _plain(cells.get("firstname", first))
    last = _plain(cells.get("lastname") or cells.get("surname") or last)
    identities = {cells.get(name, "").strip().casefold() for name in IDENTITIES}
    return Person(first, last, cells.get("id", "").strip(), identities)


class Roster:
    """`column` is the teacher's name for the column of scores, if they have one."""

    def __init__(self, data: bytes, column: str | None) -> None:
        try:
            text = decode(data)
        except Unreadable:
            raise ValueError("the roster must be a CSV file") from None
        if len(data) > MOST_BYTES:
            raise ValueError("the roster is over the limit of 1 MB")
        if "\N{REPLACEMENT CHARACTER}" in text:
            raise ValueError("the roster is not in UTF-8: export it again, or save it as CSV UTF-8")
        self.separator, self.header, names, self.rows = _table(text)
        self.people = {
            at: _person(dict(zip(names, row, strict=False)))
            for at, row in enumerate(self.rows)
            if not _is_points_possible(row)
        }
        self.name = column or USUAL_COLUMN
        self.column = self._find_column(is_the_teachers=bool(column))
        self.is_new = self.column == len(self.header)

    def _find_column(self, is_the_teachers: bool) -> int:
        """Canvas exports it as `Name (901)`, and Moodle an activity as `Quiz: Name (Real)`."""
        activity = "(?:[^:]+: ?)?" if is_the_teachers else ""
        exported = re.compile(rf"{activity}{re.escape(self.name)}(?: \([^()]*\))?", re.I)
        found = [at for at, cell in enumerate(self.header) if exported.fullmatch(cell.strip())]
        if found[1:]:
            names = " and ".join(quote(self.header[at]) for at in found)
            raise ValueError(f"the roster has the columns {names}: delete one, or give --column")
        return found[0] if found else len(self.header)

    @property
    def points_possible(self) -> float | None:
        """Canvas states a column's maximum; Moodle does not."""
        for row in filter(_is_points_possible, self.rows):
            cell = "".join(row[self.column : self.column + 1]).strip().replace(",", ".")
            if re.fullmatch(r"\d+(?:\.\d*)?", cell):
                return float(cell) or None
        return None

    def match(self, students: list[Student], points: float) -> tuple[dict[int, float], list[str]]:
        """The score for each row that has exactly one, and a line about everyone else."""
        claims, problems = defaultdict(list), []
        for student in students:
            folder, is_from_canvas = student.hand_in.name, student.hand_in.is_from_canvas
            is_one_person = self._rows_of(folder, is_from_canvas)  # an address may have a plus
            for name in [folder] if is_one_person else folder.split("+"):
                rows = self._rows_of(name.strip(), is_from_canvas)
                if len(rows) == 1:
                    claims[rows[0]].append(student)
                else:
                    found = f"{len(rows)} rows" if rows else "no row"
                    problems.append(f"{quote(name)} matches {found} of the roster.")
        scores = {}
        for row, claimants in claims.items():
            if claimants[1:]:
                names = " and ".join(quote(one.hand_in.name) for one in claimants)
                problems.append(f"{names} match one row.")
            elif (score := claimants[0].score(points)) is None:
                problems.append(claimants[0].why_withheld)
            else:
                scores[row] = score
        return scores, problems

    def _rows_of(self, folder: str, is_from_canvas: bool) -> list[int]:
        """The rows that a folder's name stands for. Only Canvas's own files prove an id alone."""
        moodle, canvas = MOODLE_FOLDER.fullmatch(folder), CANVAS_FOLDER.fullmatch(folder)
        wanted = "".join(_first_and_last(moodle["name"] if moodle else folder))

        def is_named(person: Person) -> bool:
            first, last, canvas_id, identities = person
            if canvas and not moodle and canvas["id"] == canvas_id:
                return is_from_canvas or _plain(canvas["name"]) in (last + first, first + last)
            return wanted == first + last or folder.casefold() in identities

        return [at for at, person in self.people.items() if wanted and is_named(person)]

    def with_scores(self, scores: Mapping[int, float], points: float) -> Iterator[str]:
        """The roster's text, with these scores by row. Every other cell stays as it was."""
        header, text = [*self.header, self.name] if self.is_new else self.header, io.StringIO()
        writer = csv.writer(text, delimiter=self.separator, lineterminator="\n")
        writer.writerow(map(as_text, header))
        for at, row in enumerate(self.rows):
            cells = row + [""] * (len(header) - len(row))
            if at in scores:
                cells[self.column] = written(scores[at])
            elif _is_points_possible(row) and not cells[self.column]:
                cells[self.column] = written(points)
            writer.writerow(map(as_text, cells))
        if not text.getvalue().isascii():
            yield "\ufeff"  # or Excel would garble the names
        yield text.getvalue()


def _is_points_possible(row: list[str]) -> bool:
    return _plain(row[0]) == "pointspossible"


def _table(text: str) -> tuple[str, list[str], list[str], list[list[str]]]:
    """The separator, the header, what each column holds, and the rows below the header."""
    for separator in SEPARATORS:
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        filled = [row for row in rows if any(cell.strip() for cell in row)]
        for at, (row, below) in enumerate(pairwise([*filled, []])):
            names = [_plain(cell) for cell in row]
            emails = [place for place, cell in enumerate(below) if EMAIL.fullmatch(cell.strip())]
            is_known = not {"student", "firstname", "fullname"}.isdisjoint(names)
            if not is_known and emails and emails[0] >= len(MOODLE_COLUMNS) - 1:
                names = [*MOODLE_COLUMNS, *names[len(MOODLE_COLUMNS) :]]
                names[emails[0] : emails[0] + 1] = ["email"]
            if row[1:] and not set(names).isdisjoint(IDENTITIES):
                return separator, row, names, filled[at + 1 :]
    raise ValueError(
        "the roster has no column ID, ID number, Username or Email address:"
        " export the gradebook from Canvas or Moodle as CSV"
    )
