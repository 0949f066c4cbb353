"""The player's row of controls: buttons, speed, slider and counter."""

from mc.views.markup import button, div, tag

SPEEDS = (0.5, 1, 3, 10, 50)  # steps a second
ICONS = {
    "first": "M2 2h2v12H2zM14 2v12L5 8z",
    "back": "M12 2v12L3 8z",
    "next": "M4 2v12l9-6z",
    "last": "M12 2h2v12h-2zM2 2v12l9-6z",
}
KEYS = {"first": "Home", "back": "←", "next": "→", "last": "End"}


def transport(
    name: str, last: int, backdrop: str = "", playable: bool = True, fine: bool = False
) -> str:
    """Controls for steps 0 to `last`, each called `name`."""
    first, back, forward, end = (_step_button(action, name) for action in ICONS)
    play = speed = lines = ""
    if playable:
        play = button("Play", "play", class_="primary", title="Space", data_other="Pause")
        options = (tag("option", f"{n}/s", value=n, selected=n == 1) for n in SPEEDS)
        speed = tag("select", *options, aria_label="Speed", title="Steps a second")
    if fine:
        tip = "Advance one line of the algorithm at a time"
        lines = tag("label", tag("input", type="checkbox"), "Fine steps", title=tip)
    slider = tag("input", type="range", min=0, max=last, value=0, aria_label=name)
    template = f"{name} {{step}} of {last:,}"
    return div(
        "transport",
        div("buttons", first, back, play, forward, end, speed),
        div("track", backdrop, slider),
        # As wide as its widest text, so that the slider does not shift under the pointer.
        div(
            "counter",
            data_template=template,
            style=f"width:{len(template.format(step=last)) + 1}ch",
        ),
        lines,
    )


def _step_button(action: str, name: str) -> str:
    icon = tag("svg", tag("path", d=ICONS[action]), viewBox="0 0 16 16", aria_hidden="true")
    label = f"{'Previous' if action == 'back' else action.title()} {name.lower()}"
    return button(icon, action, aria_label=label, title=f"{label} ({KEYS[action]})")
