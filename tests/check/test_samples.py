"""Model-written outputs. One marked `may_be_unreadable` may be refused, but never misjudged."""

import re

import pytest

from mc import Puzzle
from mc.check.checker import Checker
from mc.course.cast import CASTS
from mc.course.settings import Settings
from tests import oracle

FOLDERS = ("solutions", "traces", "misread", "styles")
SAMPLES = [sample for one in FOLDERS for sample in oracle.samples(one)]
RESAVED = {
    "as it is": lambda text: text.encode(),
    "CRLF and a byte-order mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "upper case": lambda text: text.upper().encode(),
    "semicolons": lambda text: text.replace(",", ";").encode(),
    "blank lines": lambda text: text.replace("\n", "\n\n").encode(),
    "in colour": lambda text: re.sub("(.+)", "\x1b[1;32m\\1\x1b[0m", text).encode(),
}


def checked(path, expected, how="as it is", **more):
    data = path.read_bytes()
    text = data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8-sig").replace("\r", "")
    accepted = expected.get("strategy", "simplified").split(",")
    course = Settings(Puzzle(*expected["puzzle"]), **more)
    return Checker(course, accepted=accepted).check(RESAVED[how](text), "strategy" in expected)


@pytest.mark.parametrize(("path", "expected"), SAMPLES, ids=[path.name for path, _ in SAMPLES])
def test_every_sample_gets_its_verdict_however_it_is_saved(path, expected):
    for how in RESAVED:
        report = checked(path, expected, how)
        if expected.get("may_be_unreadable") and report.verdict == "unreadable":
            assert report.line
            continue
        found = {"verdict": report.verdict, "crossings": report.crossings}
        found |= {"line": report.line} if how != "blank lines" else {}
        found |= dict.fromkeys(["first_bad_crossing", "first_bad_iteration"], report.bad)
        assert expected | {key: found[key] for key in found if key in expected} == expected, how


def test_no_classic_word_is_said_under_another_cast():
    for path, expected in SAMPLES:
        report = checked(path, expected, cast=CASTS["sheep"])
        said = re.sub("“.*?”", "", report.message + report.how_read())
        assert not re.search("(?i)missionar|cannibal", said)
