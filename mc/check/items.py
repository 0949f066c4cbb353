"""The closed list of what Check reads. An item is a line, or a member of a list on one line.

How an item is read depends on that item alone, so a faulty program is read as its right twin is.
"""

import re
from functools import cache

from mc.check.pattern import said_by
from mc.check.people import People
from mc.check.text import VERB, Group, Said

LONGEST_ITEM = 3000  # characters: a picture of the largest puzzle fits

TOKEN = re.compile(r"(?<!\w)-\d{1,30}|\d{1,30}|[^\W\d]+")
WORD = re.compile(r"[^\W\d]+")
BANK_LABEL = r"\b(?:left|right|west|east|l|r)(?: bank| side)? ?[:=(\[](?=\W*+\w)"
ADDRESS = r"\w@[0-9a-f]{5,8}\b|\bat 0x[0-9a-f]+"  # what an object prints by default
DECIMAL = r"\b\d++\.\d+"  # as in "0.1 seconds"
NO_VALUE = re.compile(f"{BANK_LABEL}|{ADDRESS}|{DECIMAL}")
SIDE_WORDS = {"l", "r", "left", "right", "west", "east", "true", "false"}
SIDES = {*SIDE_WORDS, "0", "1"}
STEM = 4  # letters, so that "missionary" is written like "missionaries"

# A state, by its numbers (#) and side words (s): where its sides are, and the other bank's counts.
FORMS: dict[str, tuple[tuple[int, ...], int | None]] = {
    "##s": ((2,), None),
    "###": ((2,), None),
    "####": ((), 2),
    "##s##": ((2,), 3),
    "####s": ((4,), 2),
    "##s##s": ((2, 5), 3),
    "######": ((2, 5), 3),
}

# Rows that are no such state. The whole item must fit one, with the cast's letters for M and C.
READY = [
    r"(?P<near>BANK) ?\|(?P<side>[^|~ ]+~+|~+[^|~ ]+)\| ?(?P<far>BANK)",
    r"(?P<near>BANK) ?/ ?(?P<far>BANK)",
    r"\[?(?P<side1>ARROW)? ?(?P<move>RUN) ?(?P<side2>ARROW)?\]?",
    r"\[?(?P<side1>ARROW)? ?(?P<move_m>COUNT)M,? ?(?P<move_c>COUNT)C ?(?P<side2>ARROW)?\]?",
    r"\[?\((?P<move_m>COUNT), ?(?P<move_c>COUNT)\)\]?",
    # What `solve` prints, as text and as CSV.
    r"(?:start|(?P<move>RUN) ARROW) left: (?P<m>COUNT)M (?P<c>COUNT)C"
    r" right: (?P<far_m>COUNT)M (?P<far_c>COUNT)C boat: (?P<side>left|right)",
    r"\d+,(?P<move>RUN)?,[a-z ]*,(?P<m>COUNT),(?P<c>COUNT),(?P<far_m>COUNT),(?P<far_c>COUNT),"
    r"(?P<side>left|right),\d+",
]
# What `trace` prints of an iteration, as text and as CSV, and our own titles and footers.
OUR_STATE = r"(?:\(-?\d+,-?\d+,[01]\)|-?\d+,-?\d+,[lr](?:,-?\d+,-?\d++(?!,[lr]))?+)"
OUR_ITERATIONS = [
    re.compile(r"remove (\S+) depth \d+ parent \S+ (?:cut off|add -|add (.*?)) (?:queue|stack): "),
    re.compile(rf"\d+,({OUR_STATE}),((?:{OUR_STATE} ?)*+),.*,\d+$"),
]
OUR_REMARK = re.compile(r", a boat for \d| iterations? · ")

LEAD_IN = re.compile(r"[^\[(]*[:=] ?(?=[\[(])|[a-z ]+[:=] ?")  # such as "path: "
BETWEEN_MEMBERS = [
    re.compile(r" ?(?:(?<![-=])[-=]++>|→) ?"),
    re.compile(r"(?<=[)\]}>]),? ?(?=\w{0,30}[(\[{<])"),
    re.compile(r"(?<=,[lr]),? "),
    re.compile(r", ?"),
]
TWO_NUMBERS = re.compile(r"\W*+(?!\d{1,3}(?:,\d{3})++\b)\d++\W++\d")  # 11,877 is one number


class Items:
    """Reads the lines of one text. A long one says the same few things over and over."""

    def __init__(self, people: People) -> None:
        self.people = people
        parts = {"M": f"(?:{people.letters[0]})", "C": f"(?:{people.letters[1]})"}
        parts |= {"RUN": people.run, "BANK": f"(?:{people.run} ?)*+", "COUNT": r"\d{1,9}"}
        parts["ARROW"] = "(?:-+>|<-+|→|←)"
        name = re.compile(r"(?<!\?)[A-Z]+")
        self.ready = [re.compile(name.sub(lambda found: parts[found[0]], one)) for one in READY]
        self.item, self.state = cache(self._item), cache(self._state)
        self.operations = cache(self._operations)

    def _operations(self, line: str) -> list[Said] | None:
        """What a line adds and removes. None if it looks like an operation, but holds no state."""
        for expression in OUR_ITERATIONS:
            if ours := expression.match(line[:LONGEST_ITEM]):
                labels = [ours[1], *(ours[2] or "").split()]
                states = enumerate(map(self.item, labels))
                return [state.as_operation(at > 0) for at, state in states if state]
        if not (verb := VERB.search(line)) or OUR_REMARK.search(line):
            return []
        if state := self.state(line[verb.end() :]):
            # "Already added" is not written like "added", so the words before the verb count.
            before = [word for word in WORD.findall(line, 0, verb.end()) if word not in SIDE_WORDS]
            return [state.as_operation(bool(verb["adds"]), *before)]
        return None if TWO_NUMBERS.match(line, verb.end()) else []

    def members(self, line: str) -> list[Said]:
        """The rows on a line: the members of a list, or else the line itself if it is one."""
        if OUR_REMARK.search(line) or self.operations(line) != []:
            return []
        lead_in = LEAD_IN.match(line)
        listed = line[lead_in.end() :] if lead_in else line
        members = self._list(listed)
        if lead_in and not members:  # the `m=` of `m=3 c=3` only looks like a lead-in
            members = self._list(line)
        whole = self.item(line)
        if lead_in and not whole and (said := self.item(listed)):  # "goal: …" is not like "…"
            whole = said._replace(wording=(*WORD.findall(lead_in[0]), *said.wording))
        is_two_moves = len(members) == 2 and members[0].first(Group.MOVE) is not None
        if whole and (is_two_moves or not members):  # `3m 3c, 0m 0c` is two banks
            return [whole]
        return members

    def _list(self, line: str) -> list[Said]:
        for separator in BETWEEN_MEMBERS:
            members: list[Said] = []
            for part in separator.split(line.rstrip(" .,")):
                said = self.item(part)
                if said is None or (members and said.wording != members[0].wording):
                    break
                members.append(said)
            else:
                if members[1:]:
                    return members
        return []

    def _item(self, item: str) -> Said | None:
        for expression in self.ready if len(item) <= LONGEST_ITEM else []:
            if row := expression.fullmatch(item):
                said = said_by(row.groupdict().items(), self.people)
                is_a_bare_pair = item.rstrip("]").endswith(")")
                wording = (expression.pattern, str(len(said.marks)))
                return said._replace(wording=wording, is_labelled=not is_a_bare_pair)
        return self._state(item)

    def _state(self, item: str) -> Said | None:
        """Two counts and a side, or both banks. Other words and signs are only wording."""
        if len(item) > LONGEST_ITEM:
            return None
        tokens = TOKEN.findall(NO_VALUE.sub(" ", item))
        values = [token for token in tokens if token in SIDE_WORDS or token[-1].isdecimal()]
        form = "".join(["s" if value in SIDE_WORDS else "#" for value in values])
        if form not in FORMS:
            return None
        sides_at, far_at = FORMS[form]
        marks = tuple(values[at] for at in sides_at)
        if not SIDES.issuperset(marks):
            return None
        counts = [(Group.NEAR, (int(values[0]), int(values[1])))]
        if far_at:
            counts.append((Group.FAR, (int(values[far_at]), int(values[far_at + 1]))))
        words = [token for token in tokens if token not in values]
        first = self.people.first_named(words) if words else None
        wording = (form, *(word[:STEM] for word in words))
        said = Said(tuple(counts), marks, wording, is_labelled=first is not None)
        return said.turned() if first == 1 else said
