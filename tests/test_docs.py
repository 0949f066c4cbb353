"""The manual's commands, tables and links. Its Python examples run as doctests."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from mc import Puzzle, record
from mc.bugs import BUGS
from tests import manual, oracle


@pytest.mark.parametrize(("command", "shown"), manual.COMMANDS, ids=lambda text: text[:40])
def test_a_command_prints_what_the_manual_shows(command, shown, tmp_path):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    options = {"cwd": tmp_path, "env": os.environ | {"PATH": path}, "encoding": "utf-8"}
    result = subprocess.run(command, shell=True, capture_output=True, **options)
    assert doctest.OutputChecker().check_output(shown, result.stdout, doctest.ELLIPSIS), result
    if written := re.search(r" (?:>|--output) (\S+)$", command):
        assert result.returncode == 0
        start = ",".join([*command.split()[2:4], "L"])
        assert start in (tmp_path / written[1]).read_text(encoding="utf-8")


def test_the_table_of_mistakes_names_them_all():
    rows = re.search(r"\| The algorithm \|.*?\n\n", manual.TEXT, re.DOTALL)[0]
    assert re.findall("`(.*?)`", rows) == [*BUGS, "never-tries-mc"]


def test_the_table_of_strategies_is_right():
    traces = [record(Puzzle(), strategy) for strategy in [*oracle.STRATEGIES, *oracle.DEPTH_FIRST]]
    assert [(row[0], *row[3:]) for row in manual.table_rows("One loop")] == [
        (f"`{t.strategy}`", f"{t.iterations:,}", f"{t.added:,}", f"{t.peak_queue:,}")
        for t in traces
    ]


def test_imports_point_only_upwards_in_the_reading_order():
    rows = manual.table_rows("Reading order")
    level = {
        name: number
        for number, (links, _) in enumerate(rows)
        for name in re.findall(r"\.\./mc/(\w+)", links)
    }
    for name, own in level.items():
        for file in [*oracle.ROOT.glob(f"mc/{name}.py"), *oracle.ROOT.glob(f"mc/{name}/**/*.py")]:
            for imported in re.findall(r"from mc\.(\w+)", file.read_text("utf-8")):
                assert level.get(imported, 0) <= own, f"{file.name} imports mc.{imported}"


@pytest.mark.parametrize("page", manual.PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings_that_exist(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]
