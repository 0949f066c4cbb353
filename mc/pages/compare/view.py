"""Compare's own parameters."""

from dataclasses import dataclass

from mc.bugs import bugs
from mc.course.link import BORROWED_SEARCH, BorrowingView
from mc.course.parameters import flag, one_of, parameter, whole
from mc.frontier import STRATEGIES


@dataclass(frozen=True)
class CompareView(BorrowingView):
    page = "compare"

    left: str = parameter("simplified", one_of(STRATEGIES))
    right: str = parameter("enhanced", one_of(STRATEGIES))
    bug: str = parameter(
        "",
        lambda text, view: one_of(bugs(view.settings.puzzle))(text, view),
        called="The mistake",
        outdated_by=("right",),
    )
    step: int | None = parameter(
        None, whole(), outdated_by=(*BORROWED_SEARCH, "left", "right", "bug"), is_live=True
    )
    present: bool = parameter(False, flag, is_live=True)

    @property
    def strategies(self) -> list[str]:
        """The table has them all, so a depth limit that is in force has to be on show."""
        return [self.left, self.right] if self.depth is None else list(STRATEGIES)
