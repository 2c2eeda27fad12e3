import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.platforms import linux_only
from tests.sound.playing import answer_rightly
from tests.spoken_game import SpokenGame
from tests.virtual_room import VirtualRoom
from voicegame import places


@pytest.fixture
def notes(tmp_path):
    (tmp_path / "notes").mkdir()
    return tmp_path / "notes"


@pytest.fixture
def watched(notes):
    """A user's variables, so the game must turn telemetry off by itself."""
    path = [str(Path(__file__).parent / "watchful"), os.environ.get("PYTHONPATH")]
    return {
        "PYTHONPATH": os.pathsep.join(filter(None, path)),
        "WATCH_NOTES": str(notes),
        "ORT_DISABLE_TELEMETRY": "",
        "HF_HUB_OFFLINE": "",
    }


def noted(notes):
    return {int(path.name): path.read_text().splitlines() for path in notes.iterdir()}


@linux_only("PulseAudio")
def test_a_spoken_game_reaches_nowhere_and_leaves_no_device_id(tmp_path, notes, watched):
    models, user = tmp_path / "models", tmp_path / "user"
    models.mkdir()
    user.mkdir()
    for name in ("whisper", "piper", "spacy-english"):
        (models / name).symlink_to(places.models() / name)
    (models / ".vosk-unavailable").touch()
    folders = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME")
    env = watched | dict.fromkeys(folders, str(user)) | {"VOICEGAME_MODELS": str(models)}
    table = ("--players", "Ana,Ben", "--topics", "animals", "--no-wait", "--seconds", "10")
    with (
        VirtualRoom() as room,
        SpokenGame(room, "play", "chattabox", *table, "--web", "--port", "0", env=env) as game,
    ):
        answer_rightly(game, game.next("card"))
        processes = game.processes()
        # The audit hook sees only Python. The kernel also knows what a C library has open.
        far_ends = {each.raddr[:1] for process in processes for each in process.net_connections()}
        game.press_ctrl_c()
        assert game.finish() == 130
    seen = noted(notes)
    assert [line for lines in seen.values() for line in lines if "refused" in line] == []
    assert {process.pid for process in processes} <= set(seen)
    assert sum("loads onnxruntime" in lines for lines in seen.values()) >= 2, "game and voice"
    assert far_ends <= {(), ("127.0.0.1",)}
    assert [path for path in user.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize(
    ("program", "is_refused"),
    [
        # These only announce the events, so nothing is sent even if the hook is broken.
        ("sys.audit('socket.getaddrinfo', 'example.invalid', 443, 0, 0, 0)", True),
        ("sys.audit('socket.connect', None, ('192.0.2.1', 443))", True),
        ("sys.audit('socket.connect', None, ('127.0.0.1', 443))", False),
        ("import onnxruntime", True),
        ("import voicegame, onnxruntime", False),
    ],
)
def test_the_hooks_can_fail(tmp_path, notes, watched, program, is_refused):
    (tmp_path / "onnxruntime.py").touch()  # found first, so the real one never loads
    command = [sys.executable, "-c", f"import sys; {program}"]
    run = subprocess.run(command, env=os.environ | watched, cwd=tmp_path, capture_output=True)
    [lines] = noted(notes).values()
    assert bool(run.returncode) == any("refused" in line for line in lines) == is_refused
