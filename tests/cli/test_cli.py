import json
import os
import select
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from mc.cli.output import Output
from mc.cli.serve import announcement
from tests import oracle

COMMAND = [sys.executable, "-m", "mc"]
FIRST_ADDED = [[3, 2, "R"], [2, 2, "R"], [3, 1, "R"]]
LINES = [
    "solve text",
    "trace text",
    "trace html",
    "trace svg",
    "space text",
    "space dot",
    "space svg",
]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs pipes and terminals")


@pytest.fixture(autouse=True)
def among_the_samples(monkeypatch):
    monkeypatch.chdir(oracle.DATA)


@pytest.mark.parametrize(
    ("line", "status", "expected"),
    [
        ("solve 1 1", 0, {"crossings": 1, "path": [[1, 1, "L"], [0, 0, "R"]]}),
        ("solve 0 0", 0, {"crossings": 0, "path": [[0, 0, "L"]]}),
        ("solve 4 4", 1, {"crossings": None, "path": None}),
        ("trace 3 3", 0, {"outcome": "solved", "iterations": 55, "added": 62, "peak_queue": 9}),
        ("trace 4 4", 1, {"outcome": "repeats", "crossings": None, "repeats_iteration": 13}),
        ("trace 1 2", 1, {"outcome": "unsafe-start", "steps": []}),
        (
            "trace 3 3 --strategy Stack --limit 2",
            1,
            {"steps": [{"removed": [3, 3, "L"], "added": FIRST_ADDED, "parent": None, "depth": 0}]},
        ),
        ("trace 3 3 --goal-test generated --strategy enhanced", 0, {"iterations": 13}),
        ("trace 3 3 --strategy path --depth 5", 1, {"outcome": "cutoff", "iterations": 14}),
        ("trace 3 3 --strategy deepening", 0, {"crossings": 11, "iterations": 161}),
        ("trace 3 3 --strategy enhanced --bug empty-boat", 0, {"crossings": 5, "iterations": 17}),
        ("solve 1 1 --cast sheep --notation tuple", 0, {"path": [[1, 1, "L"], [0, 0, "R"]]}),
        ("space 3 3", 0, {"states": 32, "safe": 20, "reachable": 16, "crossings": 11}),
        ("space 4 2 --boat 3 --boat-rule", 0, {"shortest_solutions": 22}),
        ("check 3 3 solutions/triple-mcb.txt", 0, {"verdict": "optimal", "crossings": 11}),
        ("check 3 3 solutions/overloaded.txt", 1, {"crossings": None, "first_bad_crossing": 9}),
        ("check 3 3 solutions/triple-cmb-no-legend.txt", 2, {"verdict": "unreadable"}),
        ("check 3 3 solutions/triple-cmb-no-legend.txt --first cannibals", 0, {"crossings": 11}),
        ("check-trace 3 3 traces/own-move-order.txt", 0, {"first_bad_iteration": None}),
        (
            "check-trace 3 3 traces/marked-on-removal.txt --strategy enhanced",
            1,
            {"first_bad_iteration": 6},
        ),
    ],
)
def test_json_has_the_documented_keys_and_exit_status(run, line, status, expected):
    code, out, err = run(f"{line} --format json")
    assert (code, err) == (status, "")
    assert {key: json.loads(out)[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("", "required"),
        ("solve 3 x", "cannibals: invalid int value: 'x'"),
        ("solve -1 3", "missionaries must be a whole number from 0 to 1,000, not -1"),
        ("solve 3 3 --boat 11", "boat seats must be a whole number from 1 to 10"),
        ("space 31 3 --format svg", "from 0 to 30 for svg"),
        ("trace 3 3 --limit 0", "from 1 to 1,000,000"),
        ("trace 3 3 --limit 60000 --format html", "at most 50,000"),
        ("trace 3 3 --strategy best", "invalid choice"),
        ("check 3 3 absent.txt", "absent.txt: No such file"),
        ("worksheet 1 2", "start is already unsafe"),
        ("trace 3 3 --move-order CC,MX", "'MX' is not a move"),
        ("trace 3 3 --move-order CC,mc,CM", "MC is in the order twice"),
        ("trace 3 3 --move-order CCC", "does not fit in a boat for 2"),
        ("solve 3 3 --cast cat/cats,cow/cows", "different initials"),
        ("solve 3 3 --cast =1+1/x,fox/foxes", "must start with a letter"),
        ("solve 3 3 --notation polar", "a notation is one of"),
        ("trace 3 3 --format svg --step 99", "steps 0 to 77"),
        ("trace 3 3 --hide", "--hide is for html, svg and dot"),
        ("worksheet 3 3 --hide --key only", "would leave nothing"),
        ("worksheet 1 1 --variants 900", "give only"),
        ("solve 3 3 --output absent/file.txt", "No such file"),
        ("trace 3 3 --depth 4", "--depth is for --strategy path"),
        ("trace 3 3 --bug typo", "there is no mistake 'typo'; the names are stack-for-queue"),
        ("check 3 3 solutions/triple-mcb.txt --pattern {m}", "needs {m} and {c} together"),
        ("check 3 3 solutions/triple-mcb.txt --pattern {boat}", "{boat} is not a field"),
        ("serve --port 0", "from 1 to 65,535"),
    ],
)
def test_bad_input_gets_one_clear_line(run, line, says):
    code, out, err = run(line)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert says in err


@pytest.mark.parametrize("counts", oracle.EDGE_CASES)
def test_every_format_works_on_the_edge_cases(run, counts):
    starts = {"dot": "digraph", "svg": "<?xml", "html": "<!doctype html>", "text": ""}
    for line in LINES:
        command, form = line.split()
        code, out, _ = run("{} {} {} --boat {} --format {}".format(command, *counts, form))
        assert code == (0 if counts in ((0, 0, 2), (30, 15, 6)) else 1)
        assert out.strip() and out.startswith(starts[form])


def test_output_goes_to_a_file_in_utf_8(run, tmp_path):
    file = tmp_path / "path.csv"
    line = f"solve 1 1 --cast Möwe/Möwen,Fuchs/Füchse --format csv --output {file}"
    assert run(line) == (0, "", "")
    assert file.read_bytes().startswith("\ufeffCrossing,Who crosses,Direction,Left Möwen".encode())


def test_a_failed_write_leaves_the_old_file_whole(tmp_path):
    def fails_halfway():
        yield "new"
        raise OSError("the disk is full")

    (file := tmp_path / "marks.csv").write_text("old")
    with pytest.raises(OSError, match="marks"):
        Output(0, fails_halfway()).write(str(file))
    assert (file.read_text(), list(tmp_path.iterdir())) == ("old", [file])


@pytest.mark.parametrize("command", ["trace", "space"])
def test_a_drawing_can_be_the_grid(run, command):
    assert "missionaries across" in run(f"{command} 3 3 --format svg --view grid")[1]
    assert "missionaries across" not in run(f"{command} 3 3 --format svg")[1]


def test_a_search_that_is_cut_off_does_not_say_that_there_is_no_solution(run):
    _, out, _ = run("trace 3 3 --strategy path --depth 5")
    assert "Cut off at depth 5" in out and "solves it in 11 crossings" in out
    assert "no solution" not in out.lower()


def test_the_text_trace_states_its_rule_with_each_parent_and_depth(run):
    _, out, _ = run("trace 3 3 --move-order CC,MC --notation tuple")
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert lines[1] == "It skips states in the queue now."
    assert lines[4].startswith("2. remove (3,1,0) depth 1 parent (3,3,1) add (3,3,1) (3,2,1)")


def test_serve_offers_no_interface_that_is_down(monkeypatch):
    def interface(address):
        return [SimpleNamespace(family=socket.AF_INET, address=address)]

    addresses = {"wifi": interface("192.0.2.7"), "cable": interface("192.0.2.8")}
    states = {"wifi": SimpleNamespace(isup=True), "cable": SimpleNamespace(isup=False)}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: addresses)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    assert announcement("0.0.0.0", 80) == "Give students this address: http://192.0.2.7:80"


def test_a_port_in_use_gets_a_clear_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, _, err = run(f"serve --port {taken.getsockname()[1]}")
    assert code == 2
    assert "already in use" in err


def test_serve_says_what_to_give_to_students():
    assert "Only this computer" in announcement("127.0.0.1", 8501)
    assert announcement("192.0.2.7", 80) == "Give students this address: http://192.0.2.7:80"
    assert "http://192.0.2.7:80/ai/mc/" in announcement("192.0.2.7", 80, "/ai/mc")
    assert "0.0.0.0" not in announcement("0.0.0.0", 8501)


@posix_only
def test_a_closed_pipe_leaves_no_traceback():
    line = [*COMMAND, "trace", "3", "3", "--strategy", "unchecked"]
    with subprocess.Popen(
        line, cwd=oracle.ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 141)


@posix_only
def test_long_work_shows_progress_on_a_terminal_and_stops_cleanly_at_ctrl_c():
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [*COMMAND, "space", "1000", "500", "--boat", "10"],
        cwd=oracle.ROOT,
        stderr=terminal,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        assert select.select([screen], [], [], 30)[0]
        child.send_signal(signal.SIGINT)
        assert child.wait() == 130
    shown = os.read(screen, 10_000)
    os.close(screen), os.close(terminal)
    assert b" states" in shown
    assert b"Traceback" not in shown
