"""Make `.venv`, with voicegame and an optional extra in it. Once it is made, this needs no network.

The scripts run this with whichever Python they find, so it keeps to what old ones understand.
"""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
ENVIRONMENT = PROJECT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
# Best first. The newest Pythons get the speech packages last, and Intel Macs stop at 3.13.
KNOWN_GOOD = [(3, 13), (3, 12), (3, 11), (3, 14)]
ABOUT = "import sys; print(*sys.version_info[:2], 64 if sys.maxsize > 2**32 else 32)"
CURE = "Install the 64-bit Python 3.13, then run this again."


def about(*python: str) -> "tuple[int, ...]":
    """Its major and minor version, and its bits. Nothing if it does not run."""
    try:
        said = subprocess.run([*python, "-c", ABOUT], capture_output=True, check=True).stdout
        return tuple(map(int, said.split()))
    except (OSError, ValueError, subprocess.CalledProcessError):
        return ()


def is_known_good(facts: "tuple[int, ...]") -> bool:
    return facts[:2] in KNOWN_GOOD and facts[2] == 64


def find_python() -> "list[str]":
    """A newer one than any that is known is the last resort, since its packages may have come."""
    names = [f"{major}.{minor}" for major, minor in KNOWN_GOOD]
    launched = [["py", f"-{name}"] for name in names] if sys.platform == "win32" else []
    for python in [*launched, *([f"python{name}"] for name in names), [sys.executable]]:
        if is_known_good(about(*python)):
            return python
    major, minor, bits = about(sys.executable)
    if bits == 32:
        sys.exit(f"The speech packages need a 64-bit system, and this Python is 32-bit. {CURE}")
    if (major, minor) < min(KNOWN_GOOD):
        sys.exit(f"Python {major}.{minor} is too old for voicegame. {CURE}")
    return [sys.executable]


def make_afresh() -> None:
    python = find_python()
    shutil.rmtree(ENVIRONMENT, ignore_errors=True)
    if subprocess.run([*python, "-m", "venv", str(ENVIRONMENT)]).returncode:
        sys.exit(f"Could not make {ENVIRONMENT}. On Debian, it needs the package python3-venv.")
    (ENVIRONMENT / ".made-in").write_text(str(PROJECT), "utf-8")


def install(extra: str, *, quietly: bool = False) -> bool:
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    wanted = ["--prefer-binary", "--editable", f".[{extra}]" if extra else "."]
    errors = subprocess.DEVNULL if quietly else None
    failed = subprocess.run([*pip, *wanted], cwd=PROJECT, stderr=errors).returncode
    # On Windows the clone's path is written here in UTF-8, and read in the local encoding.
    for pointer in ENVIRONMENT.glob("Lib/site-packages/*voicegame*.pth"):
        pointer.write_text("../../..\n", "ascii")
    return not failed


def why_not_installed(facts: "tuple[int, ...]") -> str:
    if is_known_good(facts):
        return (
            "The Python packages could not be installed. If the lines above name no other cause,"
            " check the internet connection, then run this again."
        )
    return f"The speech packages may not be out yet for Python {facts[0]}.{facts[1]}. {CURE}"


def holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_text("utf-8").strip() == text


def main(extra: str = "") -> None:
    """The stamp is written last, so an interrupted run starts over."""
    stamp = ENVIRONMENT / f".ready-{extra or 'play'}"
    wanted = f"{PROJECT} {hashlib.sha256((PROJECT / 'pyproject.toml').read_bytes()).hexdigest()}"
    facts = about(str(PYTHON))
    if facts and holds(stamp, wanted):
        return
    if not is_known_good(facts) or not holds(ENVIRONMENT / ".made-in", str(PROJECT)):
        make_afresh()
    print("Installing voicegame's Python packages. The first time takes a few minutes.", flush=True)
    if not install(extra):
        sys.exit(why_not_installed(about(str(PYTHON))))
    if not install("piper", quietly=True):
        print("Piper does not install here, so the host will use this computer's own voice.")
    # pip does not compile an editable package, which would slow the first game's start.
    subprocess.run([str(PYTHON), "-m", "compileall", "-q", str(PROJECT / "voicegame")])
    stamp.write_text(wanted, "utf-8")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
