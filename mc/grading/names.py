"""Whether a hand-in is a person's, and who shares its score."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from mc.check.text import decode, quote
from mc.grading.marks import Student

IDENTITIES = ["id", "sisuserid", "sisloginid", "idnumber", "username", "email", "emailaddress"]
MOODLE_FOLDER = re.compile(r"(?P<name>.+)_\d+_assignsubmission_file")
CANVAS_STUDENT = re.compile(r"(?P<name>.*?)(?:_LATE)?_(?P<id>\d+)")
CANVAS_FOLDER = re.compile(CANVAS_STUDENT.pattern + r"(?:_[^+]*)?")
IN_SEVERAL_TEAMS = "They are in several teams."
SPREADSHEETS_DECIMALS = re.compile(r"(?<=\d)\.0+$")  # it may save the id 4101 as 4101.0


def plain(text: str) -> str:
    """Without case, accents, spaces or punctuation, which a download's names may lack."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def _first_and_last(name: str) -> tuple[str, str]:
    """Only a comma says that a name is turned round, as in `Ames, Ann`."""
    last, _, first = name.partition(",")
    return plain(first), plain(last)


def _identity(cell: str) -> str:
    return SPREADSHEETS_DECIMALS.sub("", cell.strip().casefold())


class Person(NamedTuple):
    name: str
    canvas_id: str
    identities: set[str]

    @staticmethod
    def of(cells: dict[str, str]) -> "Person":
        """From a row of a gradebook, by what each column holds."""
        last = cells.get("lastname") or cells.get("surname", "")
        name = (
            cells.get("student") or cells.get("fullname") or f"{last}, {cells.get('firstname', '')}"
        )
        identities = {_identity(cells.get(column, "")) for column in IDENTITIES} - {""}
        return Person(name.strip(", "), _identity(cells.get("id", "")), identities)

    def is_called(self, canvas_name: str) -> bool:
        """Canvas runs a name together, the last name first."""
        parts = re.split(r"[,\s]+", self.name)
        turns = ("".join(parts[at:] + parts[:at]) for at in range(len(parts)))
        return plain(canvas_name) in map(plain, turns)

    def owns(self, hand_in: str, is_from_canvas: bool) -> bool:
        """By the hand-in's name. Only Canvas's own files prove an id alone."""
        if is_from_canvas and hand_in.startswith("anon_"):
            return False
        moodle = MOODLE_FOLDER.fullmatch(hand_in)
        canvas = (CANVAS_STUDENT if is_from_canvas else CANVAS_FOLDER).fullmatch(hand_in)
        if canvas and not moodle and canvas["id"] == self.canvas_id:
            return is_from_canvas or self.is_called(canvas["name"])
        wanted = "".join(_first_and_last(moodle["name"] if moodle else hand_in))
        has_the_name = bool(wanted) and wanted == "".join(_first_and_last(self.name))
        return has_the_name or _identity(hand_in) in self.identities


def read_teams(data: bytes) -> list[list[str]]:
    """A row for each team, with its members in the cells."""
    text = decode(data)
    separator = next((one for one in "\t;" if one in text), ",")
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    return [team for row in rows if (team := [cell.strip() for cell in row if cell.strip()])]


def with_partners(
    students: list[Student], teams: list[list[str]], people_called: Callable[[str], list[Person]]
) -> tuple[list[Student], list[str]]:
    """Each member who handed in no program gets the team's marks. It also gives notes."""

    def is_by(student: Student, member: str) -> bool:
        name, is_from_canvas = student.hand_in.name, student.hand_in.is_from_canvas
        if known := people_called(member):
            return len(known) == 1 and known[0].owns(name, is_from_canvas)
        canvas = CANVAS_STUDENT.fullmatch(name) if is_from_canvas else None
        as_written = Person(member, _identity(member), {_identity(member)})
        is_canvas_name = canvas is not None and as_written.is_called(canvas["name"])
        return is_canvas_name or as_written.owns(name, is_from_canvas)

    found, notes = {student.hand_in.name: student for student in students}, []
    for team in teams:
        theirs = [one for one in students if any(is_by(one, member) for member in team)]
        if not theirs:
            notes.append(
                f"No hand-in is by a name in this row of partners: {quote('; '.join(team))}."
            )
            continue
        marked = [one for one in theirs if not one.hand_in.not_run] or theirs
        shared = marked[0]
        if len({one.score(1000) for one in marked}) > 1:
            shared = shared._replace(
                doubt="Their team has several hand-ins, with different scores."
            )
        for one in theirs:
            own = one._replace(doubt=one.doubt or shared.doubt)
            if one not in marked:
                doubt = IN_SEVERAL_TEAMS if found[one.hand_in.name].is_shared else shared.doubt
                own = shared._replace(hand_in=replace(one.hand_in, not_run=""), doubt=doubt)
            found[one.hand_in.name] = own._replace(is_shared=True)
        for member in team:
            if not any(is_by(one, member) for one in theirs):
                hand_in = replace(shared.hand_in, name=member, is_from_canvas=False)
                doubt = IN_SEVERAL_TEAMS if member in found else shared.doubt
                found[member] = shared._replace(hand_in=hand_in, doubt=doubt)
    return list(found.values()), notes
