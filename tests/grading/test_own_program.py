"""From the slide to a passing program: the starters, the listings, the models and `test`."""

import json
import re
from textwrap import indent

import pytest

from mc import GoalTest
from mc.course.code import listing
from mc.course.settings import Settings
from tests import oracle
from tests.grading.classes import example, hand_in, require_java
from tests.sweeps import sweep

FILES = {"python": "solve.py", "java": "Solve.java"}
UNWRITTEN = r" *(?:raise NotImplementedError|throw new UnsupportedOperationException)\(.*\n"
BODIES = {  # of the model's two rules
    "python": r'def (?:is_safe|children)\(.*\n.*"""\n((?: {8}.*\n)+)',
    "java": r"(?:isSafe|children)\(\) {\n((?: {12}.*\n)+)",
}


@pytest.fixture(params=FILES)
def language(request):
    if request.param == "java":
        require_java()
    return request.param


def starter(language, *parts):
    """With so many of its three steps filled in."""
    source = example(f"starter/{FILES[language]}")
    for part in parts:
        source = re.sub(UNWRITTEN, lambda _, part=part: part, source, count=1)
    return source


def models_rules(language):
    rules = re.findall(BODIES[language], example(FILES[language]))
    assert len(rules) == 2
    return rules


def own_test(run, folder, name, source, *options):
    return run("test", hand_in(folder, {name: source}) / name, *options)


def test_the_model_answer_passes_and_says_what_makes_it_enhanced(run, language):
    status, out, _ = run("test", oracle.ROOT / "examples" / FILES[language])
    assert (status, out.splitlines()[-1]) == (0, "19 of 19 runs pass. Score: 19 of 19.")
    assert out.count("✓ simplified") == 3 and "enhanced search" in example(FILES[language])


@pytest.mark.parametrize("done", sweep([0, 1, 2], always=[0]))
def test_the_starter_says_which_step_is_next_and_says_it_once(run, tmp_path, language, done):
    source = starter(language, *models_rules(language)[:done])
    status, out, _ = own_test(run, tmp_path, FILES[language], source)
    assert (status, set(re.findall(r"Step (\d): write", out))) == (1, {str(done + 1)})
    assert out.count("crashed") == 1


SEARCHES = [
    (strategy, test) for strategy in ("simplified", "enhanced", "unchecked") for test in GoalTest
]


@pytest.mark.parametrize("search", sweep(SEARCHES, always=[SEARCHES[0], SEARCHES[3]]), ids=str)
def test_each_breadth_first_listing_passes_in_its_starter(run, tmp_path, language, search):
    strategy, goal_test = search
    lines = listing(Settings(strategy=strategy, goal_test=goal_test), language)
    pasted = indent("".join(f"{line}\n" for line in lines), "    ")
    source = starter(language, *models_rules(language), pasted)
    options = ["--strategy", strategy, "--goal-test", goal_test]
    status, out, _ = own_test(run, tmp_path, FILES[language], source, *options)
    assert (status, out.count(f"✓ {strategy}")) == (0, 3), out
    assert ("equal if their states are" in pasted) == (strategy != "unchecked")


OTHER_ENDS = {  # a queue that runs the other way, and then a stack
    "python": [{"append(": "appendleft(", "popleft(": "pop("}, {"popleft(": "pop("}],
    "java": [
        {"Queue<": "LinkedList<", "queue.add(": "queue.push(", "remove(": "pollLast("},
        {"Queue<": "LinkedList<", "remove(": "removeLast("},
    ],
}


def test_a_starter_logs_at_either_end_of_its_queue(run, tmp_path, language):
    for changes, says in zip(
        OTHER_ENDS[language], ["19 of 19 runs", "a stack is used"], strict=True
    ):
        lines = listing(Settings(strategy="enhanced"), language)
        pasted = indent("".join(f"{line}\n" for line in lines), "    ")
        for old, new in changes.items():
            pasted = pasted.replace(old, new)
        source = starter(language, *models_rules(language), pasted)
        assert says in " ".join(own_test(run, tmp_path, FILES[language], source)[1].split())


def test_a_program_that_prints_no_log_is_told_so_and_is_called_no_stack(run, tmp_path):
    source = f"import sys; del sys.argv[3:]\n{example('solve.py')}"
    _, out, _ = own_test(run, tmp_path, "solve.py", source)
    assert ("but no log" in out, "stack" in out, "9.5 of 19" in out) == (True, False, True)


def test_a_logs_fault_is_told_though_its_run_ends_like_the_first(run, tmp_path):
    stack = "queue.pop()\n        assert node.path()[30:] == []"
    _, out, _ = own_test(run, tmp_path, "solve.py", example("solve.py", {"queue.popleft()": stack}))
    assert "a stack is used as the queue" in " ".join(out.split())


def test_an_empty_bank_that_is_unsafe_on_one_side_only_is_named(run, tmp_path):
    source = example("solve.py", {"(far_m == 0 or far_m >= far_c)": "far_m >= far_c"})
    out = " ".join(own_test(run, tmp_path, "solve.py", source)[1].split())
    assert "a right bank with cannibals and no missionaries is wrongly called unsafe" in out


def test_a_failure_is_explained_on_the_smallest_puzzle_and_leads_to_the_report(run, tmp_path):
    source = example("solve.py", {" and (far_m == 0 or far_m >= far_c)": ""})
    status, out, _ = own_test(run, tmp_path, "solve.py", source)
    assert (status, re.findall(r"^\$ (.*)", out, re.M)) == (1, ["python solve.py 2 2 trace"])
    assert "the right bank is not checked" in " ".join(out.split())
    assert "--format html" in out


@pytest.mark.parametrize(
    ("misdeed", "says"),
    [("input()", "waits for the keyboard"), ("1 / 0", "ZeroDivisionError")],
)
def test_a_crash_is_told_from_waiting_for_the_keyboard(run, tmp_path, misdeed, says):
    _, out, _ = own_test(run, tmp_path, "solve.py", misdeed)
    assert says in out and ("crashed" in out) != ("keyboard" in out) and "hangs" not in out


def test_a_crash_one_line_before_the_goal_is_not_taken_for_an_early_goal_test(run, tmp_path):
    crashes = "assert not new.is_goal()\n            if new not in queue:"
    source = example("solve.py", {"if new not in queue:": crashes})
    said = json.loads(own_test(run, tmp_path, "solve.py", source, "--format", "json")[1])
    log = said["results"]["3-3-trace.txt"]
    assert (log["verdict"], "it is right" in log["feedback"]) == ("incomplete", False)


def test_a_file_is_tested_with_the_packages_that_it_imports(run, tmp_path):
    hand_in(tmp_path, {"lib/river/core.py": example("solve.py")})
    assert own_test(run, tmp_path, "solve.py", "import lib.river.core")[0] == 0


@pytest.mark.parametrize(
    ("changes", "options", "score"),
    [
        ({}, [], 10),
        ({"if new not in queue:": "if new not in node.path():"}, [], 7.5),
        ({"if new not in queue:": "if new not in node.path():"}, ["--strategy", "any"], 10),
        ({"import sys": "import"}, [], 0),
    ],
)
def test_it_is_gradescopes_autograder(run, tmp_path, changes, options, score):
    options = ["--format", "gradescope", "--points", 10, *options]
    said = json.loads(
        own_test(run, tmp_path, "solve.py", example("solve.py", changes), *options)[1]
    )
    assert (said["score"], said["output_format"]) == (score, "text")
    assert round(sum(test["score"] for test in said["tests"]), 2) == score
    assert round(sum(test["max_score"] for test in said["tests"]), 2) == 10


@pytest.mark.parametrize("form", ["text", "json", "html", "gradescope"])
def test_a_folder_without_a_program_is_told_so_in_every_format(run, tmp_path, form):
    status, out, _ = run("test --format", form, hand_in(tmp_path, {"solve.py.txt": ""}))
    assert (status, "no Python file" in out) == (1, True)


def test_the_report_never_replaces_the_program(run, tmp_path):
    source = example("solve.py")
    status, _, _ = own_test(run, tmp_path, "solve.py", source, "--output", tmp_path / "solve.py")
    assert (status, (tmp_path / "solve.py").read_text()) == (2, source)
