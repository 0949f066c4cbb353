"""Enough of Java to find a program's main class, and the files that it needs."""

import re
from pathlib import PurePosixPath

from mc.check.text import as_text

NO_CODE = re.compile(r"""//.*|/\*(?s:.*?)(?:\*/|\Z)|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])'""")
PIECE = re.compile(
    r"[{}]|\b(?P<public>public\s+(?:\w+\s+)?)?(?:class|record|enum|interface)\s+(?P<name>\w+)"
    r"|\b(?P<main>void\s+main)\s*\("
)
PACKAGE = re.compile(r"\bpackage\s+([\w.]+)")


class JavaFile:
    """It is saved under its public class's name, and in UTF-8, whatever it was handed in as."""

    def __init__(self, path: PurePosixPath, data: bytes) -> None:
        self.path, self.saved_as, self.text = path, path.with_suffix(".java"), as_text(data)
        code = NO_CODE.sub(" ", self.text)
        package = PACKAGE.search(code)
        self.prefix = f"{package[1]}." if package else ""
        self.mentions = set(re.findall(r"\w+", code))
        self.classes: list[str] = []  # those that are not inside another
        self.mains: list[str] = []
        depth = 0
        for piece in PIECE.finditer(code):
            self.mentions.discard(piece["name"])  # its own class, even inside another
            depth += {"{": 1, "}": -1}.get(piece[0], 0)
            if piece["name"] and depth == 0:
                self.classes.append(piece["name"])
                if piece["public"]:
                    self.saved_as = path.with_name(f"{piece['name']}.java")
            elif piece["main"] and depth == 1:
                self.mains += self.classes[-1:]


def needed_by(main: JavaFile, files: list[JavaFile]) -> list[JavaFile]:
    """The files with the classes that it mentions, and so on. A JUnit test is thus left out."""
    needed = [main]
    for file in needed:
        unknown = file.mentions.difference(*(one.classes for one in needed))
        for name in sorted(unknown):
            having = [one for one in files if name in one.classes]
            beside = [one for one in having if one.path.parent == file.path.parent]
            needed += [one for one in beside or having if one not in needed]
    return needed
