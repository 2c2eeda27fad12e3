"""Run the real `voicegame` command."""

import json
import subprocess
import sys
from pathlib import Path

VOICEGAME = [sys.executable, "-m", "voicegame"]


def voicegame(*arguments, lines=(), **options):
    return subprocess.run(
        [*VOICEGAME, *map(str, arguments)],
        input="".join(f"{line}\n" for line in lines),
        capture_output=True,
        encoding="utf-8",
        timeout=200,
        **options,
    )


def events_in(path, *kinds):
    """Whole lines only, since a running game may be half way through one."""
    lines = Path(path).read_text().split("\n")[:-1] if Path(path).exists() else []
    return [event for event in map(json.loads, lines) if not kinds or event["event"] in kinds]


def refusal(run):
    """The one line that bad input must get."""
    assert run.returncode != 0, run.stdout
    [line] = run.stderr.splitlines()
    assert "gone wrong" not in line
    return line
