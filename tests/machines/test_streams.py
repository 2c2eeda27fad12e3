import subprocess

import pytest

from tests.command import VOICEGAME, events_in
from tests.platforms import not_on_windows

GAME = ("play", "chattabox", "--players", "Ana,Ben", "--topics", "animals", "--typed", "--no-wait")


@not_on_windows
@pytest.mark.parametrize(("closed", "penalties"), [("<&-", 0), (">&-", 2), ("<&- >&- 2>&-", 0)])
def test_a_game_with_closed_streams_plays_what_it_can_and_ends(tmp_path, closed, penalties):
    game = [*VOICEGAME, *GAME, "--events", tmp_path / "events"]
    run = subprocess.run(
        ["sh", "-c", f'exec "$@" {closed}', "sh", *game],
        input=b"pass\npass\n",
        capture_output=True,
        timeout=60,
    )
    assert (run.returncode, run.stderr) == (0, b"")
    assert len(events_in(tmp_path / "events", "penalty")) == penalties


def test_a_reader_that_goes_away_ends_the_game_with_no_apology(home):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*VOICEGAME, *GAME], **pipes) as game:
        game.stdout.readline()
        game.stdout.close()
        game.stdout = None
        assert game.communicate(b"pass\n" * 3, timeout=60)[1] == b""
    assert not (home / "last-error.txt").exists()
