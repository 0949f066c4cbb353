"""A student's program as source text, to be given a bug and run."""

from contextlib import suppress

SOURCE = """
def is_safe(m, c):
    if m < 0 or c < 0 or m > M or c > C: return False
    return (m == 0 or m >= c) and (M - m == 0 or M - m >= C - c)
queue, seen = [(M, C, "L")], [(M, C, "L")]
say("add", queue[0])
while queue:
    m, c, side = queue.pop(0)
    say("remove", (m, c, side))
    if m == 0 and c == 0: break
    sign = -1 if side == "L" else 1
    for boat_m, boat_c in MOVES:
        new = (m + sign * boat_m, c + sign * boat_c, "R" if side == "L" else "L")
        if not is_safe(new[0], new[1]): continue
        if new in (seen if ENHANCED else queue): continue
        queue.append(new)
        seen.append(new)
        say("add", new)
"""
BUGS = {
    "a peek that never removes": ("queue.pop(0)", "queue[0]"),
    "a wrong sign": ("c + sign", "c - sign"),
    "a sign that never turns": ("else 1", "else -1"),
    "a negative count": ("m < 0 or c < 0 or ", ""),
    "or for and": ("c) and (M", "c) or (M"),
    "or for and in the goal test": ("m == 0 and c == 0", "m == 0 or c == 0"),
    "a break in the loop of moves": ("new[1]): continue", "new[1]): break"),
    "a break at a repeat": ("queue): continue", "queue): break"),
    "the wrong end": ("queue.pop(0)", "queue.pop()"),
    "adding at the front": ("queue.append(new)", "queue.insert(0, new)"),
    "no repeat check": ("if new in (", "if [new] in ("),
    "adding twice": ('say("add", new)', 'say("add", new); say("add", new)'),
    "no stop": ("c == 0: break", "c == 0: pass"),
}
SLIPS = [
    *[
        ("==", "!="),
        (">=", ">"),
        ("<", "<="),
        (" > ", " >= "),
        (" and ", " or "),
        (" or ", " and "),
    ],
    *[("0", "1"), (" + ", " - "), (" - ", " + "), ('"L"', '"R"'), ("continue", "break")],
    *[("continue", "pass"), ("not ", ""), ("boat_m,", "boat_c,"), ("seen.append", "len")],
]


def slips():
    """The source with each slip, in each place where it can be made."""
    for old, new in SLIPS:
        places = [at for at in range(len(SOURCE)) if SOURCE.startswith(old, at)]
        yield from (SOURCE[:at] + new + SOURCE[at + len(old) :] for at in places)


def log_of(source, puzzle, strategy, moves, most=200):
    """What it prints until it ends, crashes or has printed the most lines."""
    lines = []

    def say(verb, state):
        lines.append(f"{verb} {state[0]},{state[1]},{state[2]}")
        if len(lines) == most:
            raise TimeoutError

    names = {"M": puzzle.missionaries, "C": puzzle.cannibals, "MOVES": moves, "say": say}
    with suppress(TimeoutError, IndexError, NameError):
        exec(source, names | {"ENHANCED": strategy == "enhanced"})
    return lines
