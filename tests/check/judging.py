"""Check, as the tests call it."""

from mc import Puzzle
from mc.check.checker import Checker
from mc.course.cast import CASTS, parse_cast
from mc.course.settings import Settings

SOLUTION = "3,3,L 3,1,R 3,2,L 3,0,R 3,1,L 1,1,R 2,2,L 0,2,R 0,3,L 0,1,R 1,1,L 0,0,R"
CLASSIC = SOLUTION.split()
LONGER = [*CLASSIC[:2], *CLASSIC]
OWN_CASTS = ["cat/cats,mouse/mice", "lamb/lambs,rat/rats", "élan/élans,big bear/big bears"]
EVERY_CAST = [*CASTS.values(), *map(parse_cast, OWN_CASTS)]


def judged(text, course=None, is_trace=False, **options):
    """The report on a text or on its lines. `course` may be just a puzzle."""
    settings = course if isinstance(course, Settings) else Settings(course or Puzzle())
    data = (text if isinstance(text, str) else "\n".join(text)).encode()
    return Checker(settings, **options).check(data, is_trace)


def traced(text, course=None, **options):
    return judged(text, course, is_trace=True, **options)
