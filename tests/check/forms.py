"""A path of (m, c, side) tuples, printed in each form of the closed list."""


def each(template, joiner="\n", before="", after=""):
    def print_states(puzzle, path):
        rows = []
        for n, (m, c, side) in enumerate(path):
            far_m, far_c, left = puzzle.missionaries - m, puzzle.cannibals - c, side == "L"
            fields = {"m": m, "c": c, "M": far_m, "C": far_c, "n": n, "side": side, "flag": left}
            fields |= {"bit": int(left), "far_bit": int(not left)}
            fields |= {"word": "left" if left else "right", "compass": "west" if left else "east"}
            fields |= {"near": "M" * m + "C" * c, "far": "M" * far_m + "C" * far_c}
            rows.append(template.format(river="|B~~~|" if left else "|~~~B|", **fields))
        return before + joiner.join(rows) + after

    return print_states


def each_move(template, joiner="\n", before="", after=""):
    def print_moves(loads):
        rows = []
        for n, (m, c) in enumerate(loads, start=1):
            fields = {"m": m, "c": c, "n": n, "letters": "M" * m + "C" * c}
            rows.append(template.format(arrow="-->" if n % 2 else "<--", **fields))
        return before + joiner.join(rows) + after

    return print_moves


WITH_A_SIDE = {
    "the hand-out's": each("{m},{c},{side}"),
    "triples": each("({m}, {c}, {bit})"),
    "0 for the start": each("{m} {c} {far_bit}"),
    "numbered": each("{n}. <{m}; {c}; {compass}>"),
    "a title and a footer": each("Step {n}: ({m}, {c}, {bit})", "\n", "Moves: 5\n", "\nIn 0.01 s"),
    "arrows between lines": each("{m},{c},{side}", "\n  ->\n"),
    "a list": each("({m}, {c}, {flag})", ", ", "Path: [", "]"),
    "a chain": each("{m},{c},{side}", " -> "),
    "a labelled chain": each("M={m} C={c} boat={side}", " -> "),
    "a Java list": each("{m},{c},{side}", ", ", "[", "]"),
    "reprs": each("State(m={m}, c={c}, boat='{side}')", ", ", "[", "]"),
    "records": each("State[cannibals={c}, missionaries={m}, boat={word}]"),
    "a header": each("{c},{m},{side}", before="cannibals,missionaries,boat\n"),
    "five": each("[{m},{c},{word},{M},{C}]"),
    "six": each("{m} {c} {bit} {M} {C} {far_bit}"),
    "both banks and the boat": each("Left: {m}M {c}C | Right: {M}M {C}C | Boat: {word}"),
    "pictures": each("{near:>16} {river} {far}"),
}
WITHOUT_A_SIDE = {
    "both banks": each("Left: {m}M {c}C Right: {M}M {C}C"),
    "padded pictures": each("{near:16} / {far}"),
}
STATES = WITH_A_SIDE | WITHOUT_A_SIDE
MOVES = {
    "letters": each_move("{letters}"),
    "letters on one line": each_move("{letters}", ", ", "Solution: "),
    "a list of letters": each_move("{letters!r}", ", ", "[", "]"),
    "letters and arrows": each_move("{n}. {letters} {arrow}"),
    "counts": each_move("{m}m{c}c {arrow}"),
    "pairs": each_move("({m}, {c})"),
    "a list of pairs": each_move("({m}, {c})", ", ", "[", "]"),
}
