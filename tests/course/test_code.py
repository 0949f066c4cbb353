"""The Python and the Java on screen are run, and must do what an independent search does."""

import os
import shutil
import subprocess
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, product
from textwrap import indent

import pytest

from mc import GoalTest, Move, Puzzle
from mc.course.code import listing
from mc.course.settings import Settings
from tests import oracle
from tests.searches import EVERY_STRATEGY, log_of, right_turns

MOST = 200  # removals
LIMITS = [*((name, None) for name in EVERY_STRATEGY), *(("path", depth) for depth in (0, 1, 4, 11))]
SEARCHES = [
    Settings(strategy=strategy, goal_test=goal_test, depth=depth)
    for (strategy, depth), goal_test in product(LIMITS, GoalTest)
]
PUZZLES = [
    *(Puzzle(*counts) for counts in [(3, 3, 2), (4, 4, 2), (2, 2, 2), (3, 3, 1), (1, 1, 2)]),
    *(Puzzle(*counts) for counts in [(0, 0, 2), (1, 2, 2), (5, 5, 3), (0, 3, 2)]),
    Puzzle(4, 3, 3, True, (Move(0, 3), Move(1, 1))),
]


def expected(search, puzzle):
    chosen = Settings(puzzle, search.strategy, search.goal_test, depth=search.depth)
    turns, path = right_turns(chosen, MOST + 1)
    log = log_of(turns, oracle.ends(puzzle)[0])
    if len(turns) > MOST:
        return log[: -1 - len(turns[-1].added)]
    return [*log, " ".join(["path", *map(oracle.label, path or [])])]


def source(search, language):
    return "\n".join(map(str, listing(search, language)))


def run_python(search, puzzle):
    graph, (start, goal), loads = oracle.graph(puzzle), oracle.ends(puzzle), oracle.loads(puzzle)
    log, removals = [], iter(range(MOST))

    @dataclass(frozen=True)
    class Node:
        state: tuple
        parent: object = field(default=None, compare=False)
        depth: int = field(default=0, compare=False)

        def is_safe(self):
            return self.state in graph

        def is_goal(self):
            return self.state == goal

        def path(self):
            return [*(self.parent.path() if self.parent else []), self]

        def children(self):
            around = oracle.neighbours(self.state, loads)
            return [Node(state, self, self.depth + 1) for state in around if state in graph]

    def removing(remove):
        def logged(self):
            next(removals)
            log.append(f"remove {oracle.label((node := remove(self)).state)}")
            return node

        return logged

    class Logged(deque):
        pop, popleft = removing(deque.pop), removing(deque.popleft)

        def append(self, node):
            log.append(f"add {oracle.label(node.state)}")
            super().append(node)

    names = {"deque": Logged, "count": count}
    exec(f"def search(start):\n{indent(source(search, 'python'), '  ')}", names)
    with suppress(StopIteration):
        path = names["search"](Node(start)) or []
        log.append(" ".join(["path", *(oracle.label(node.state) for node in path)]))
    return log


@pytest.mark.parametrize("search", SEARCHES, ids=lambda s: f"{s.strategy}-{s.depth}-{s.goal_test}")
def test_the_python_on_screen_adds_and_removes_as_an_independent_search_does(search):
    for puzzle in PUZZLES:
        assert run_python(search, puzzle) == expected(search, puzzle), puzzle


# Its own LinkedList and ArrayDeque take the place of the library's, and print what they do.
JAVA = """
import java.util.*;
import java.util.function.Function;

public class Searches {
  static int allM, allC, removals;
  static int[][] loads;
  static StringBuilder log = new StringBuilder();

  static class Node {
    int m, c, sign, depth;
    Node parent;
    Node(int m, int c, int sign, Node parent) {
      this.m = m; this.c = c; this.sign = sign; this.parent = parent;
      depth = parent == null ? 0 : parent.depth + 1;
    }
    static boolean isFine(int m, int c) { return c >= 0 && (m == 0 || m >= c); }
    boolean isSafe() { return isFine(m, c) && isFine(allM - m, allC - c); }
    boolean isGoal() { return m + c == 0; }
    List<Node> path() {
      List<Node> path = parent == null ? new ArrayList<>() : parent.path();
      path.add(this);
      return path;
    }
    List<Node> children() {
      List<Node> all = new ArrayList<>();
      for (int[] by : loads) all.add(new Node(m + sign * by[0], c + sign * by[1], -sign, this));
      all.removeIf(node -> !node.isSafe());
      return all;
    }
    public String toString() { return m + "," + c + (sign < 0 ? ",L" : ",R"); }
    public boolean equals(Object other) { return toString().equals(other.toString()); }
    public int hashCode() { return toString().hashCode(); }
  }

  static class Enough extends RuntimeException {}
  static <T> T added(T node) { log.append("add " + node + ";"); return node; }
  static <T> T removed(T node) {
    if (removals++ == MOST) throw new Enough();
    log.append("remove " + node + ";");
    return node;
  }
  static class LinkedList<T> extends java.util.LinkedList<T> {
    public boolean add(T node) { return super.add(added(node)); }
    public T remove() { return removed(super.remove()); }
  }
  static class ArrayDeque<T> extends java.util.ArrayDeque<T> {
    public void push(T node) { super.push(added(node)); }
    public T pop() { return removed(super.pop()); }
  }

  static void run(Function<Node, List<Node>> search, int m, int c, int[][] moves) {
    allM = m; allC = c; loads = moves; removals = 0;
    try {
      List<Node> path = search.apply(new Node(m, c, -1, null));
      log.append("path");
      if (path != null) for (Node node : path) log.append(" " + node);
    } catch (Enough stopped) {}
    log.append("\\n");
  }
"""


def test_the_java_on_screen_adds_and_removes_as_an_independent_search_does(tmp_path):
    if not (shutil.which("javac") or os.environ.get("CI")):
        pytest.skip("javac is not installed")
    methods, calls = [], []
    for number, search in enumerate(SEARCHES):
        methods.append(f"static List<Node> s{number}(Node start) {{\n{source(search, 'java')}\n}}")
        for puzzle in PUZZLES:
            loads = ", ".join(f"{{{m}, {c}}}" for m, c in oracle.loads(puzzle))
            m, c = puzzle.everyone
            calls.append(f"run(s{number}, {m}, {c}, new int[][] {{{loads}}});")
        methods.append(f"static Function<Node, List<Node>> s{number} = Searches::s{number};")
    main = ["public static void main(String[] args) {", *calls, "System.out.print(log); }}"]
    program = "\n".join([JAVA.replace("MOST", str(MOST)), *methods, *main])
    (tmp_path / "Searches.java").write_text(program)
    for command in ["javac", "Searches.java"], ["java", "-cp", ".", "Searches"]:
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
    for log, case in zip(done.stdout.splitlines(), product(SEARCHES, PUZZLES), strict=True):
        assert log.rstrip(";").split(";") == expected(*case), case
