"""A Python for another kind of computer, with voicegame's wheel installed in it."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).parents[2]
VERSION = "3.11"


def need(**packages: str) -> None:
    """Each program, with where to get it. An underscore stands for a hyphen."""
    for program, source in packages.items():
        if not shutil.which(program) and not shutil.which(program.replace("_", "-")):
            sys.exit(f"This needs {source}.")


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
    env = os.environ | {"UV_NATIVE_TLS": "1"}
    with tempfile.TemporaryDirectory() as built:
        subprocess.run([*uv, "build", "--wheel", "--out-dir", built, PROJECT], check=True, env=env)
        [wheel] = Path(built).glob("*.whl")
        target = ["--target", site_packages, "--python-platform", platform]
        options = ["--python-version", VERSION, "--reinstall-package=voicegame"]
        install = [*uv, "pip", "install", *target, *options, f"{wheel}{extras}"]
        subprocess.run(install, check=True, env=env)
