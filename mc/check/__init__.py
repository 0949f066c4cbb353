"""Judge what a student's program printed. It is read, never run. Begin at `checker.py`.

Reading: `reader` finds the rows of a `text`, by the closed list in `items` or by a `pattern`.
Judging: `paths` replays a solution, and `traces` has a search `follow` a log.
"""
