"""A path of (m, c, side) tuples, as students' programs print it."""

import json
from itertools import pairwise


def each(template, joiner="\n", before="", after=""):
    def print_states(puzzle, path):
        lines = []
        for n, (m, c, side) in enumerate(path):
            far_m, far_c, left = puzzle.missionaries - m, puzzle.cannibals - c, side == "L"
            fields = {"m": m, "c": c, "M": far_m, "C": far_c, "n": n, "side": side}
            fields |= {"bit": int(left), "farbit": int(not left), "12": 2 - left, "flag": left}
            fields |= {"word": "left" if left else "right", "one_two": 2 - left}
            fields |= {"near": "M" * m + "C" * c, "far": "M" * far_m + "C" * far_c}
            lines.append(template.format(river="|B~~~|" if left else "|~~~B|", **fields))
        return before.format(p=puzzle) + joiner.join(lines) + after

    return print_states


def each_move(template, joiner="\n", before=""):
    def print_moves(puzzle, path):
        lines = []
        for n, (here, there) in enumerate(pairwise(path), start=1):
            m, c, out = abs(here[0] - there[0]), abs(here[1] - there[1]), here[2] == "L"
            fields = {"m": m, "c": c, "n": n, "letters": "M" * m + "C" * c}
            fields |= {"arrow": "-->" if out else "<--", "to": "right" if out else "left"}
            lines.append(template.format(**fields))
        return before.format(p=puzzle) + joiner.join(lines)

    return print_moves


def goal_first(printer):
    return lambda puzzle, path: printer(puzzle, path[::-1])


IN_ORDER = {
    "ours": each("{m},{c},{side}"),
    "triples": each("({m}, {c}, {bit})"),
    "boat first": each("[{side} {m} {c}]"),
    "bare and numbered": each("{n}) {m} {c} {one_two}"),
    "booleans": each("({m}, {c}, {flag})", ", ", "[", "]"),
    "chained": each("<{m},{c},{word}>", " -> "),
    "chained bare": each("{m} {c} {side}", " => "),
    "five": each("({m},{c},{word},{M},{C})"),
    "five nested": each("(({m}, {c}), ({M}, {C}), '{side}')"),
    "six": each("{m} {c} {bit} | {M} {C} {farbit}"),
    "far bank": each("({M} {C} {side})", " ", "(", ")"),
    "title and footer": each(
        "Step {n}: ({m}, {c}, {bit})",
        before="Solver ({p.missionaries}, {p.cannibals}, {p.boat})\nGoal: (0, 0, 0)\n\n",
        after="\n\nDone in 0.01 s, 15 nodes",
    ),
    "legend": each("({c}, {m}, {side})", before="state = (cannibals, missionaries, boat)\n"),
    "labelled": each("C={c} M={m} BOAT={word}"),
    "labelled twice": each("Left: {m}M {c}C | Right: {M}M {C}C | Boat: {side}"),
    "labelled lines": each(
        "Left: {m} missionaries, {c} cannibals\nRight: {M} M, {C} C\nBoat: {word}"
    ),
    "reprs": each("State(missionaries={m}, cannibals={c}, boat='{side}')", ", ", "[", "]"),
    "pictures": each("{near:>16} {river} {far}"),
    "csv": each("{n};{c};{m};{word}", before="Results\n;;;\nstep;Cannibals;Missionaries;Boat\n"),
    "quoted csv": each('"{m}","{c}","{bit}"', before='"m","c","boat"\n'),
    "levels": each("Level {n} -> {m},{c},{bit}"),
    "yaml": each("- missionaries: {m}\n  cannibals: {c}\n  boat: {word}"),
    "json objects": lambda puzzle, path: json.dumps(
        [{"m": m, "c": c, "boat": side} for m, c, side in path], indent=2
    ),
    "json": lambda puzzle, path: json.dumps({"crossings": len(path) - 1, "path": path}, indent=2),
}
STATES = IN_ORDER | {
    "goal first": goal_first(IN_ORDER["ours"]),
    "goal first, 1/0": goal_first(IN_ORDER["triples"]),
    "goal first, pictures": goal_first(IN_ORDER["pictures"]),
}
MOVES = {
    "letters": each_move("{letters}", ", ", "Solution: "),
    "letters and arrows": each_move("{n}. {letters} {arrow}"),
    "counts": each_move("{m}m{c}c", " "),
    "counts and arrows": each_move("{arrow} {m}M, {c}C"),
    "sentences": each_move(
        "Move {m} missionaries and {c} cannibals to the {to}",
        before="{p.missionaries} missionaries and {p.cannibals} cannibals\n",
    ),
    "move csv": each_move("{m},{c},{to}", before="missionaries,cannibals,direction\n"),
}
