"""A setting for the app and the command line. `import mc` leaves it alone."""

import gc


def collect_less_often() -> None:
    """A search keeps most of what it makes, so looking for garbage every 700 objects is wasted."""
    gc.set_threshold(30_000, 5, 2)  # old objects still get their turn, or the server would grow
