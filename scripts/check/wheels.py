"""Check that voicegame installs without a compiler on a Pi, a Mac and Windows.

    python scripts/check/wheels.py

It needs the package index and uv (the `bench` extra), installs nothing, and takes under a minute.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).parents[2] / "pyproject.toml"

# Each with the Pythons to try. A Pi has only the one that its system comes with.
TARGETS = {
    "Raspberry Pi OS 12, 64-bit": ("aarch64-manylinux_2_36", ["3.11"]),
    "Raspberry Pi OS 13, 64-bit": ("aarch64-manylinux_2_40", ["3.13"]),
    "macOS 13, Apple Silicon": ("aarch64-apple-darwin", ["3.11", "3.12", "3.13"]),
    "Windows, x86-64": ("x86_64-pc-windows-msvc", ["3.11", "3.12", "3.13", "3.14"]),
}
OLDEST_MACOS = "13.0"
# Published only as source. Each is built here, to prove that it is pure Python.
SOURCE_ONLY = ("srt",)


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [sys.executable, "-m", *command],
        capture_output=True,
        text=True,
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS, "UV_PYTHON_DOWNLOADS": "never"},
    )


def resolve(platform: str, python: str) -> subprocess.CompletedProcess[str]:
    return run(
        *("uv", "pip", "compile", PROJECT, "--extra=piper", "--no-header", "--no-annotate"),
        *(f"--python-platform={platform}", f"--python-version={python}", "--only-binary=:all:"),
        *(f"--no-binary={name}" for name in SOURCE_ONLY),
    )


def is_pure_python(requirement: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        run("pip", "wheel", "--no-deps", f"--wheel-dir={folder}", requirement)
        return any(Path(folder).glob("*-none-any.whl"))


def main() -> int:
    failures, from_source = 0, set()
    for title, (platform, pythons) in TARGETS.items():
        for python in pythons:
            resolved = resolve(platform, python)
            if resolved.returncode:
                failures += 1
                print(f"{title}, Python {python}: FAILED\n{resolved.stderr}")
                continue
            pins = resolved.stdout.splitlines()
            sources = {pin for pin in pins if pin.partition("==")[0] in SOURCE_ONLY}
            from_source |= sources
            wheels = len(pins) - len(sources)
            print(f"{title}, Python {python}: {wheels} wheels, {len(sources)} from source")
    for requirement in sorted(from_source):
        pure = is_pure_python(requirement)
        failures += not pure
        print(f"{requirement}: {'pure Python' if pure else 'FAILED to build as pure Python'}")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
