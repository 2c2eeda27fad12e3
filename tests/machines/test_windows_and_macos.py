"""What can be shown on any computer. scripts/check/wine.py runs the Windows libraries."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from voicegame.app.crashes import report_crash
from voicegame.voice.voice_process import english_voice
from voicegame.windows import plain_name

STARTS_A_READER = {
    "child": "from voicegame.child import join_parent; line = next(join_parent()[0])[0]",
    "typed game": """
from voicegame.terminal.keyboard import Keyboard
with (keyboard := Keyboard(print, typed=True)).reading(key_by_key=False):
    line = keyboard.lines.get()
""",
}


@pytest.mark.parametrize(("reader", "hello"), [("child", b"(Vhi\nt."), ("typed game", b"hi\n")])
def test_no_thread_waits_on_the_standard_input_that_numpy_asks_about(reader, hello):
    is_a_pipe = "stat.S_ISFIFO(os.fstat(0).st_mode)"
    report = f"import os, stat, sys; print(line, {is_a_pipe}, file=sys.stderr)"
    command = [sys.executable, "-c", f"{STARTS_A_READER[reader]}\n{report}; os._exit(0)"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(hello)
        process.stdin.flush()
        assert process.stderr.read().split() == [b"hi", b"False"]


@pytest.mark.parametrize(
    "why", ["The specified module could not be found.", "Das Modul wurde nicht gefunden."]
)
def test_a_missing_visual_cpp_runtime_is_named(why):
    error = ImportError(f"DLL load failed while importing onnxruntime_pybind11_state: {why}")
    assert "Visual C++" in report_crash(error)
    assert "Visual C++" not in report_crash(ImportError("No module named 'onnxruntime'"))


def test_a_folder_with_accents_gets_a_name_without_them(tmp_path, monkeypatch):
    (folder := tmp_path / "Zoë").mkdir()
    before = Path.cwd()
    with monkeypatch.context() as patched:
        patched.setattr(sys, "platform", "win32")
        with plain_name(folder) as name:
            assert name.isascii()
            assert Path(name).samefile(folder)
    assert Path.cwd() == before


VOICES = [
    SimpleNamespace(id=name, languages=languages)
    for name, languages in {
        r"Voices\Tokens\French": ["fr-FR"],
        "com.apple.speech.synthesis.voice.Bells": ["en_US"],
        r"Voices\Tokens\Hazel": ["en-GB"],
        "Samantha": ["en_US"],
        "Unknown": [],
    }.items()
]


def test_synthetic_players_get_only_english_voices():
    chosen = {english_voice(VOICES, "Samantha", name) for name in "abcdefgh"}
    assert chosen == {r"Voices\Tokens\Hazel", "Samantha"}


@pytest.mark.parametrize(
    ("usual", "chosen"),
    [("Samantha",) * 2, ("Unlisted",) * 2, (r"Voices\Tokens\French", r"Voices\Tokens\Hazel")],
)
def test_the_host_keeps_the_usual_voice_unless_it_is_foreign(usual, chosen):
    assert english_voice(VOICES, usual, "") == chosen
