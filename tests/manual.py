"""What the README and the pages under docs/ show, for tests to run."""

import re

from tests.oracle import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
APP_LINKS = sorted(set(re.findall(r"[(<]http://localhost:8501(/[^)>]*)", TEXT)))
COMMANDS = [
    example.partition("\n")[::2]
    for block in re.findall(r"```console\n(.*?)```", TEXT, re.DOTALL)
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]
]


def table_rows(heading):
    """The cells of the first table after a heading, without its header."""
    table = re.search(r"(?:^\|.*\n)+", TEXT.split(f"## {heading}\n")[1], re.MULTILINE)[0]
    return [row.strip("| ").split(" | ") for row in table.splitlines()[2:]]
