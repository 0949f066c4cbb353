"""A test with many slow cases runs a few in `make test`, and the rest in `make test-sweeps`."""

import pytest


def sweep(cases, always):
    """Cases for `parametrize`. Those that are not in `always` get the marker `sweep`."""
    assert all(case in cases for case in always)
    return [pytest.param(case, marks=() if case in always else pytest.mark.sweep) for case in cases]
