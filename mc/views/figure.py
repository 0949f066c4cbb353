"""A diagram as a page shows it: three layers, a legend and zoom buttons."""

from collections.abc import Iterable

from mc.views.diagram import Diagram
from mc.views.markup import button, div, tag

LEGEND = {
    "current": "removed now",
    "waiting": "waiting",
    "done": "removed earlier",
    "unseen": "not seen",
    "chosen": "chosen",
    "here": "you are here",
    "unreachable": "unreachable",
    "unsafe": "unsafe",
    "dead-end": "dead end",
    "solution": "solution",
    "route": "your route",
}
DENSE = 300  # edges; beyond this they are drawn fainter


def figure(diagram: Diagram, legend: Iterable[str], route_layer: str = "") -> str:
    keys = (tag("li", tag("i", class_=f"key {key}"), LEGEND[key]) for key in legend)
    zoom = (
        button("−", "zoom-out", aria_label="Zoom out"),
        button("+", "zoom-in", aria_label="Zoom in"),
        button("Fit", "fit", aria_label="Fit the whole diagram"),
    )
    header = div(
        "header",
        tag("h2", "State space, by crossings from the start"),
        tag("ul", *keys, class_="legend", aria_label="Legend"),
        div("zoom", *zoom),
    )
    edges, states = diagram.layers
    box = " ".join(f"{number:.0f}" for number in diagram.view_box)
    layers = {"edges": edges, "route": route_layer, "states": states}
    canvas = div(
        "canvas dense" if len(diagram.layout.edges) > DENSE else "canvas",
        *(tag("svg", inner, class_=name, viewBox=box) for name, inner in layers.items()),
    )
    space = diagram.space
    label = f"Diagram of {len(space.safe)} safe states, {len(space.from_start)} of them reachable"
    viewport = div("viewport", canvas, tabindex=0, role="img", aria_label=label)
    return div("card figure", header, viewport)
