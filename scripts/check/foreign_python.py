"""A Python for another kind of computer, with voicegame's wheel installed in it."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).parents[2]
VERSION = "3.11"


def need(programs: dict[str, str]) -> None:
    """Each program, with the Debian packages that hold it."""
    for program, packages in programs.items():
        if not shutil.which(program):
            sys.exit(f"This needs {program}. Install {packages}.")
    if not shutil.which("micromamba"):
        sys.exit("This needs micromamba, to fetch another kind of computer's Python.")


def make_python(folder: Path, platform: str, *packages: str) -> None:
    """Kept for the next run."""
    if not (folder / ".made").exists():
        shutil.rmtree(folder, ignore_errors=True)
        create = ["micromamba", "create", "--quiet", "--yes", "--channel=conda-forge"]
        place = [f"--prefix={folder}", f"--platform={platform}"]
        subprocess.run([*create, *place, f"python={VERSION}", *packages], check=True)
        (folder / ".made").touch()


def install_wheel(site_packages: Path, platform: str, extras: str = "") -> None:
    uv = [sys.executable, "-m", "uv", "--quiet"]
    env = os.environ | {"UV_SYSTEM_CERTS": "1", "UV_PYTHON_DOWNLOADS": "never"}
    with tempfile.TemporaryDirectory() as built:
        subprocess.run([*uv, "build", "--wheel", "--out-dir", built, PROJECT], check=True, env=env)
        [wheel] = Path(built).glob("*.whl")
        target = ["--target", site_packages, "--python-platform", platform]
        options = ["--python-version", VERSION, "--reinstall-package=voicegame"]
        install = [*uv, "pip", "install", *target, *options, f"{wheel}{extras}"]
        subprocess.run(install, check=True, env=env)
