import pytest

from tests.judge.asking import after, grounds

each = pytest.mark.parametrize


@each(
    "ways",
    [
        ("Frozen II", "Frozen 2", "Frozen two"),
        ("Henry VIII", "Henry the Eighth", "Henry 8th", "Henry 8"),
        ("20th Century", "Twentieth Century"),
        ("21st Street", "twenty-first street", "twenty first street"),
        ("The 9th Gate", "Ninth Gate"),
        ("12th Night", "Twelfth Night"),
    ],
)
def test_a_number_matches_in_every_form_and_is_a_repeat_in_each(tmp_path, ways):
    letter = ways[1][0]
    for listed in ways:
        (path := tmp_path / f"{ways.index(listed)}.txt").write_text(f"{listed}\nJaws\n")
        used = after("things Grandma likes", letter, listed)
        for said in ways:
            assert grounds(path, letter, said) == "known"
            assert grounds("things Grandma likes", letter, said, used) == "repeat"


@each(
    ("said", "stored"),
    [("12th Night", "twelvethnight"), ("Twentieth Day", "twentythday"), ("23rd", "twentythreerd")],
)
def test_a_key_that_version_1_stored_still_matches(said, stored):
    assert grounds("things Grandma likes", "T", said, {stored: "Ana"}) == "repeat"
