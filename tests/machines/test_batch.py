import tracemalloc

from tests.command import refusal, voicegame
from voicegame.app.batch_file import read_batch


def test_the_first_row_of_a_long_batch_comes_before_the_rest_are_built(tmp_path):
    path = tmp_path / "long.csv"
    path.write_text("topic,letter,text\n" + "animals,G,goat\n" * 200_000)
    next(read_batch(path))  # so that imports are not counted
    tracemalloc.start()
    try:
        first = next(read_batch(path))
        _, most = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert (first.text, first.place) == ("goat", "long.csv, line 2")
    assert most < 60_000_000, "that is the reading buffer and the text, with no room for the rows"


def test_a_phones_recording_is_told_what_to_become(tmp_path):
    path = tmp_path / "New Recording.M4A"
    path.write_bytes(b"\0\0\0\x1cftypM4A \0\0\0\0M4A isommp42")
    line = refusal(voicegame("judge", "--topic", "animals", "--letter", "G", "--audio", path))
    assert "Convert it to WAV" in line
