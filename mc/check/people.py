"""How a text names people: in the course's cast, or in the classic one."""

import re

from mc.check.text import Pair
from mc.course.cast import CLASSIC, Cast

LETTER = r"[^\W\d_]"
SPELLED = {"no": 0, "zero": 0, "a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
CLASSIC_NAMES = (f"mis+i?on{LETTER}*+", f"can+ibal{LETTER}*+")  # they are often misspelt
NOT_A_LABEL = r"(?! ?[=:] ?\d)"  # in `m=3`, the m is nobody
ROLES = (0, 1)  # the missionaries and the cannibals


class People:
    """Regular expressions for people, to be matched against text in lower case."""

    def __init__(self, cast: Cast) -> None:
        self.roles = {one[role].letter.lower(): role for one in (CLASSIC, cast) for role in ROLES}
        self.letters = [
            "|".join(re.escape(letter) for letter in self.roles if self.roles[letter] == role)
            or "(?!)"  # the cast has taken this role's classic letter for the other role
            for role in ROLES
        ]
        self.names = [
            f"(?:{name}|{re.escape(role.many.lower())}|{re.escape(role.one.lower())})(?!{LETTER})"
            for name, role in zip(CLASSIC_NAMES, cast, strict=True)
        ]
        self.labels = [
            re.compile(rf"{name}|(?<![^_])(?:{letter})(?:l|left)?(?![^_])")
            for name, letter in zip(self.names, self.letters, strict=True)
        ]
        any_letter = f"[{re.escape(''.join(self.roles))}]"
        self.run = rf"(?<![^\W_]){any_letter}++(?![^\W_]){NOT_A_LABEL}"  # such as mmc

        self.numbers = [  # such as 2m, or two cannibals
            rf"(?:(?<!\d)\d{{1,9}}+ ?(?:{name}|(?:{letter})(?!{LETTER}))"
            rf"|\b(?:{'|'.join(SPELLED)}) {name}){NOT_A_LABEL}"
            for name, letter in zip(self.names, self.letters, strict=True)
        ]
        (m, c), joined = self.numbers, r",? ?(?:and |[&+/] ?)?"
        counted = rf"(?>{m}(?:{joined}{c})?|{c}(?:{joined}{m})?)"
        begins = r"(?=\d|\b\w)"  # a quick test, which spares the slow one at most places
        self.bank = rf"{begins}(?:{counted}|{self.run}(?:,? ?{self.run}){{0,30}}+)"
        single = rf"(?=.(?!{LETTER})){self.run}"  # so `m + c` is one load, but `cc c` is two
        self.load = rf"(?:{counted}|{single}(?: ?[+& ] ?{single}){{1,9}}+|{self.run})"

    def is_label(self, word: str) -> bool:
        return any(label.fullmatch(word) for label in self.labels)

    def first_named(self, words: list[str]) -> int | None:
        """The role that these labels name first. None unless they name both."""
        named = [role for word in words for role in ROLES if self.labels[role].search(word)]
        return named[0] if len(set(named)) > 1 else None

    def count(self, crowd: str) -> Pair:
        """How many of each role are in a bank or a load."""
        found = [re.search(number, crowd) for number in self.numbers]
        if any(found):
            m, c = (_leading_number(match[0]) if match else 0 for match in found)
            return m, c
        roles = [self.roles.get(letter) for letter in crowd]
        return roles.count(0), roles.count(1)


def _leading_number(text: str) -> int:
    digits = re.match(r"\d+", text)
    return int(digits[0]) if digits else SPELLED[text.split()[0]]
