"""The manual's links into the app."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from tests import manual
from tests.browser.conftest import expect_link
from tests.sweeps import sweep

# What the manual says that each link shows.
CLAIMS = {
    "/play?hide=true": "State 3,3,L",
    "/play?moves=CC-C-CC-C-MM&hide=true": "State 1,1,R · 5 crossings",
    "/space?hide=true": "32 combinations → 20 safe → 16 reachable",
    "/space?hide=true&unsafe=true&state=1,1,R": "Moves from 1,1,R",
    "/?step=0": "The start state is in the queue",
    "/?step=1&line=1": "Queue: 0 waiting",
    "/?step=2&view=tree&present=true": "3,3,L ↻",
    "/?step=12&view=tree&present=true": "Removed 3,2,L from the front",
    "/?step=55&view=tree&present=true": "Removed 0,0,R from the front. It is the goal",
    "/?step=66&view=tree&present=true": "Back at the start: the path has 11 crossings",
    "/?m=20&c=12&boat=3&strategy=enhanced&step=60&view=grid": "missionaries across",
    "/?m=4&c=4&strategy=enhanced&step=11&view=grid": "The queue is empty: no solution",
    "/?strategy=enhanced&goal_test=generated&notation=tuple": "13 iterations",
    "/?order=CC-C-MC&cast=sheep&step=1": "WW →",
    "/predict?step=4": "The queue after iteration 4",
    "/compare?step=2": "first differ after iteration 2",
    "/compare?left=enhanced&bug=marks-on-removal": "With a mistake: states are marked as seen",
    "/?boat=3&strategy=enhanced": "finds 5 crossings",
    "/check": "Paste the states or the moves",
    "/check?kind=trace&strategy=enhanced": "in the order that your program removed them",
    "/?m=3&c=3&boat=2&strategy=simplified&step=12": "Iteration 12 of 55",
    "/?strategy=path&step=6&view=tree": "Path to here (6)",
    "/?boat=3&strategy=path": "That is not the shortest. The enhanced search solves it in 5",
    "/?strategy=path&depth=5&step=14&view=tree": "No goal within the depth limit",
    "/?strategy=deepening&step=6&view=tree": "New run, with the limit 2",
    "/?m=4&c=4&strategy=deepening&step=89&view=tree": "This run cut nothing off: no solution",
    "/compare?left=unchecked&right=deepening": "where the unchecked queue holds 15,066",
}


@pytest.mark.parametrize("link", sweep(manual.APP_LINKS, always=manual.APP_LINKS[::5]))
def test_a_link_opens_with_what_the_manual_points_at_on_screen(visit, link):
    page = visit(link, width=1280, height=720)
    expect(page.get_by_text(CLAIMS[link]).first).to_be_in_viewport(ratio=1)
    for current in page.locator(".canvas [data-status=current]:visible").all():
        expect(current).to_be_in_viewport(ratio=0.99)
    asked = dict(parse_qsl(urlsplit(link).query))
    expect_link(page, **{name: value for name, value in asked.items() if value != "0"})
