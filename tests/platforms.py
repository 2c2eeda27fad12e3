"""Skips for macOS and Windows. On Linux nothing is skipped: what is missing there is a failure."""

import sys

import pytest

not_on_windows = pytest.mark.skipif(
    sys.platform == "win32", reason="needs Unix signals, links, permissions or terminals"
)


def linux_only(needs):
    return pytest.mark.skipif(sys.platform != "linux", reason=f"needs {needs}, on Linux")


def skip_unless_linux(needs):
    if sys.platform != "linux":
        pytest.skip(f"needs {needs}, on Linux")
