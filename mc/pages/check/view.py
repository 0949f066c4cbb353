"""Check's own parameters. Its text is too long for a link, so `entry.js` keeps that."""

from dataclasses import dataclass

from mc.check.checker import WHO
from mc.course.link import SEARCH, View
from mc.course.parameters import any_text, flag, one_of, parameter, whole


@dataclass(frozen=True)
class CheckView(View):
    page = "check"

    kind: str = parameter("solution", one_of(["solution", "trace"]), is_sticky=True)
    pattern: str = parameter("", any_text, is_sticky=True)
    typed: bool = parameter(False, flag, is_sticky=True)  # `first` is for this text alone
    first: str = parameter("", one_of(WHO), is_sticky=True)
    step: int | None = parameter(
        None, whole(), outdated_by=(*SEARCH, "kind", "pattern", "first"), is_live=True
    )
