"""How the scripts choose a Python, and whom they blame. scripts/check/wine.py runs play.cmd."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.support import environment
from tests.platforms import not_on_windows

PROJECT = Path(__file__).parents[2]


@pytest.fixture
def pythons(monkeypatch):
    found = {}
    monkeypatch.setattr(environment, "about", lambda *python: found.get(python[0], ()))
    return found


def test_the_real_python_describes_itself():
    assert environment.about(sys.executable) == (*sys.version_info[:2], 64)
    assert environment.about("no-such-python") == ()


def test_a_python_that_has_the_packages_comes_before_a_newer_one(pythons):
    pythons |= {sys.executable: (3, 15, 64), "python3.14": (3, 14, 64)}
    assert environment.find_python() == ["python3.14"]


@pytest.mark.parametrize(("facts", "cause"), [((3, 9, 64), "too old"), ((3, 12, 32), "32-bit")])
def test_a_python_that_cannot_work_is_named(pythons, facts, cause):
    pythons[sys.executable] = facts
    with pytest.raises(SystemExit, match=cause):
        environment.find_python()


def test_a_python_that_is_too_new_is_tried_and_then_blamed_in_place_of_the_internet(pythons):
    pythons[sys.executable] = (3, 15, 64)
    assert environment.find_python() == [sys.executable]
    assert "Python 3.15" in environment.why_not_installed((3, 15, 64))
    assert "internet" not in environment.why_not_installed((3, 15, 64))


@not_on_windows
@pytest.mark.parametrize(
    ("arguments", "commands"),
    [
        ([], ["play", "demo"]),
        (["--players", "Ana Li"], ["play --players Ana Li", "demo"]),
        (["anygame", "--bots", "1"], ["anygame --bots 1", "demo"]),
        (["doctor"], ["doctor"]),
        (["--version"], ["--version"]),
    ],
)
def test_play_passes_its_words_on_and_shows_the_demo_with_no_sound(tmp_path, arguments, commands):
    (tmp_path / "support").mkdir()
    shutil.copy(PROJECT / "scripts/play", tmp_path)
    nothing_to_install = ["install_packages", "missing_sound_packages", "make_environment"]
    stand_ins = [f"{name}() {{ :; }}" for name in nothing_to_install]
    (tmp_path / "support/environment.sh").write_text("\n".join(stand_ins))
    (tmp_path / "voicegame").write_text('#!/bin/sh\necho "$*" >&2\nexit 3\n')
    (tmp_path / "voicegame").chmod(0o755)
    env = os.environ | {"programs": str(tmp_path)}
    run = subprocess.run([tmp_path / "play", *arguments], env=env, capture_output=True, text=True)
    assert run.stderr.splitlines() == commands
