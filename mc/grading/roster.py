"""Put scores into a gradebook that was exported from Canvas or Moodle, ready to import."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from mc.check.text import MOST_BYTES, Unreadable, decode, quote
from mc.grading.gradebook import as_cell, written
from mc.grading.marks import Student
from mc.grading.names import CANVAS_STUDENT, IDENTITIES, Person, plain

USUAL_COLUMN = "Missionaries and Cannibals"
EXCUSED = "EX"  # Canvas's mark, in place of a score
SEPARATORS = ",;\t"
# Moodle's headers are in the site's language, but its columns always begin in this order.
MOODLE_COLUMNS = ["firstname", "lastname", "idnumber"]

EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
# A maximum with its thousands marked is certain only if it has decimals too: 1,000 could be 1.
MAXIMUM = re.compile(r"(?P<whole>\d+|\d{1,3}(?:[,. ]\d{3})+(?=[,.]))(?:[,.](?P<decimals>\d{0,2}))?")
MOODLES_MAXIMUM = 100  # of a column that an import makes
NO_ROW = (
    "Correct the name, in the outputs or the partners file. For a group, give --partners a row with"
    " this name and its members. An anonymous download cannot be matched."
)
SEVERAL_ROWS = "Give it the student's id or email address as its name."


class Matched(NamedTuple):
    scores: dict[int, float]  # for each row that has exactly one
    problems: list[str]  # a line about each hand-in that got none
    notes: list[str]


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
            at: Person.of(dict(zip(names, row, strict=False)))
            for at, row in enumerate(self.rows)
            if not _is_points_possible(row)
        }
        self.name = column or USUAL_COLUMN
        self.column = self._find_column(is_the_teachers=bool(column))
        self.is_new, self.is_from_canvas = self.column == len(self.header), "student" in names
        for row in self.rows if self.is_new else []:
            if note := "".join(row[self.column :]).strip():
                why = f"has “{quote(note)}” past its last column, where the scores would go"
                raise ValueError(f"the roster {why}: give that column a name, or delete it")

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
    def stated_maximum(self) -> str:
        """Canvas states a column's maximum; Moodle does not."""
        return self._score_in(next(filter(_is_points_possible, self.rows), []))

    def _score_in(self, row: list[str]) -> str:
        return row[self.column].strip() if self.column < len(row) else ""

    @property
    def points_possible(self) -> float | None:
        if not (number := MAXIMUM.fullmatch(self.stated_maximum)):
            return None
        return float(f"{plain(number['whole'])}.{number['decimals'] or 0}") or None

    def called(self, name: str) -> list[Person]:
        return [self.people[at] for at in self._rows_of(name, is_from_canvas=False)]

    def match(self, students: list[Student], points: float) -> Matched:
        claims: dict[int, list[Student]] = defaultdict(list)
        problems, notes, may_be_theirs = [], [], set()
        for student in students:
            folder, is_from_canvas = student.hand_in.name, student.hand_in.is_from_canvas
            is_one_person = self._rows_of(folder, is_from_canvas)  # an address may have a plus
            for name in [folder] if is_one_person else folder.split("+"):
                rows = self._rows_of(name.strip(), is_from_canvas)
                may_be_theirs.update(rows)
                if len(rows) == 1:
                    claims[rows[0]].append(student)
                    notes += self._if_a_groups(student, self.people[rows[0]])
                elif rows:
                    problems.append(
                        f"{quote(name)} matches {len(rows)} rows of the roster. {SEVERAL_ROWS}"
                    )
                elif not student.is_shared:
                    problems.append(f"{quote(name)} matches no row of the roster. {NO_ROW}")
        scores = {}
        for row, claimants in claims.items():
            if self._score_in(self.rows[row]).upper() == EXCUSED:
                notes.append(f"Left as excused: {quote(self.people[row].name)}.")
            elif claimants[1:]:
                names = " and ".join(quote(one.hand_in.name) for one in claimants)
                problems.append(f"{names} match one row.")
            elif (score := claimants[0].score(points)) is None:
                problems.append(claimants[0].why_withheld)
            else:
                scores[row] = score
        absent = [person.name for at, person in self.people.items() if at not in may_be_theirs]
        notes += [f"No hand-in: {quote(name)}." for name in absent if name]
        return Matched(scores, problems, notes)

    def _if_a_groups(self, student: Student, person: Person) -> list[str]:
        """Canvas gives a group's file the group's name, and one member's id."""
        name = student.hand_in.name
        canvas = CANVAS_STUDENT.fullmatch(name) if student.hand_in.is_from_canvas else None
        if student.is_shared or not canvas or person.is_called(canvas["name"]):
            return []
        return [
            f"{quote(name)} counts only for {quote(person.name)}. For a group, give --partners."
        ]

    def _rows_of(self, hand_in: str, is_from_canvas: bool) -> list[int]:
        return [at for at, person in self.people.items() if person.owns(hand_in, is_from_canvas)]

    def with_scores(self, scores: Mapping[int, float], points: float) -> Iterator[str]:
        """The roster's text, with these scores by row. Every other cell stays as it was."""
        header, text = [*self.header, self.name] if self.is_new else self.header, io.StringIO()
        writer = csv.writer(text, delimiter=self.separator, lineterminator="\n")
        writer.writerow(map(as_cell, header))
        for at, row in enumerate(self.rows):
            cells = row + [""] * (len(header) - len(row))
            if at in scores:
                cells[self.column] = written(scores[at])
            elif _is_points_possible(row) and not cells[self.column]:
                cells[self.column] = written(points)
            writer.writerow(map(as_cell, cells))
        if not text.getvalue().isascii():
            yield "\ufeff"  # or Excel would garble the names
        yield text.getvalue()


def _is_points_possible(row: list[str]) -> bool:
    return plain(row[0]) == "pointspossible"


def _table(text: str) -> tuple[str, list[str], list[str], list[list[str]]]:
    """The separator, the header, what each column holds, and the rows below the header."""
    for separator in SEPARATORS:
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        filled = [row for row in rows if any(cell.strip() for cell in row)]
        headers = _known_headers(filled, ["student", "firstname", "fullname"])
        headers = headers or _foreign_headers(filled) or _known_headers(filled, IDENTITIES)
        if headers[1:]:
            raise ValueError("several rows of the roster could be its header: delete any title")
        for at, names in headers:
            return separator, filled[at], names, filled[at + 1 :]
    raise ValueError(
        "the roster has no column ID, ID number, Username or Email address:"
        " export the gradebook from Canvas or Moodle as CSV"
    )


def _known_headers(rows: list[list[str]], needed: list[str]) -> list[tuple[int, list[str]]]:
    """The first row that names an identity and one of these columns, with what each holds."""
    for at, row in enumerate(rows):
        names = [plain(cell) for cell in row]
        if row[1:] and set(names) & set(IDENTITIES) and set(names) & set(needed):
            return [(at, names)]
    return []


def _foreign_headers(rows: list[list[str]]) -> list[tuple[int, list[str]]]:
    """Each row without an email address that stands above one with."""
    found = []
    for at, (row, below) in enumerate(pairwise(rows)):
        emails = [place for place, cell in enumerate(below) if EMAIL.fullmatch(cell.strip())]
        if emails and len(MOODLE_COLUMNS) - 1 <= emails[0] < len(row) and "@" not in "".join(row):
            names = [*MOODLE_COLUMNS, *map(plain, row[len(MOODLE_COLUMNS) :])]
            names[emails[0]] = "email"
            found.append((at, names))
    return found
