"""What libraries written in C and C++ need on Windows, where they get less than elsewhere."""

import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

NO_RUNTIME = (
    "Windows lacks an up-to-date Microsoft Visual C++ runtime, which the speech libraries need."
    " Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe, then run this again."
)


def lacks_runtime(error: str) -> bool:
    """Python's words for a library whose own libraries are missing, or too old to start."""
    return "DLL load failed while importing" in error


@contextmanager
def plain_name(folder: Path) -> Iterator[str]:
    """A name that C's `fopen` can follow. On Windows it misreads UTF-8, as in C:\\Users\\Zoë."""
    if sys.platform == "win32" and not str(folder).isascii():
        with chdir(folder):
            yield "."
    else:
        yield str(folder)
