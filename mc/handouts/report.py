"""A test's result as one file, in which each failed log plays as it does on the Check page."""

from mc.grading.feedback import Feedback
from mc.grading.marks import Grader
from mc.parts.markup import render
from mc.parts.player.own_queue import own_queue


def report_file(feedback: Feedback, grader: Grader) -> str:
    student, players = feedback.student, {}
    for path, exercise, _ in student.hand_in.files:
        if exercise.is_trace and exercise in feedback.failed:
            report = grader.checker_for(exercise.puzzle).check(path.read_bytes(), is_trace=True)
            if report.answer and report.answer.is_log and (player := own_queue(report)):
                players[exercise] = player | {"isOneOfMany": True}
    return render(
        "handouts/report.html",
        title=f"Test of {student.hand_in.name}",
        feedback=feedback,
        marks=student.marks,
        shown=list(dict.fromkeys([*feedback.explained, *players])),
        players=players,
    )
