import pytest
from rich.console import Console

from tests.chaos.arranging import ANA, BEN, NAMES, after, arranged, hosted
from voicegame.games.chaos.rules.moves import Play
from voicegame.games.chaos.terminal import draw_chaos, peeked_hand, plain_lines

WIDTH, HEIGHT = 80, 16  # what an 80 by 24 terminal leaves above its captions


def drawn(table):
    console = Console(width=WIDTH, color_system=None)
    with console.capture() as capture:
        console.print(draw_chaos(table.board, peeked_hand(table.scene), WIDTH, HEIGHT))
    rows = capture.get().replace("\u00a0", " ").splitlines()
    assert len(rows) <= HEIGHT
    return "\n".join(rows)


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_tables_piles_the_card_in_play_and_the_pause_all_fit(seats):
    hands = ["steal-table", "not", *[""] * (seats - 2)]
    state = arranged(*hands, tables=["C C WILD", "H O"], discards="S", mass=True, tournament=True)
    picture = drawn(hosted(state).type("steal Ben's O"))
    for words in (*NAMES[:seats], "Pile", "Discards 1", "to take Ben's O", "NOT!", "spare C"):
        assert words in picture


def test_a_hand_is_drawn_only_during_a_peek_and_all_of_it_fits_beside_eight_tables():
    hand = "guess-action discard-table steal-table look-pile take-discard discard-hand"
    table = hosted(arranged(hand, *["C"] * 7, mass=True))
    assert "GUESS" not in drawn(table) + "".join(plain_lines(table.board, None))
    picture = drawn(table.type("peek"))
    for words in (*NAMES, "Ana's turn", *(face.name for face in table.scene.secrets[ANA].cards)):
        assert words in picture


def test_a_secret_choice_is_numbered():
    state = after(arranged("look-pile", "", top="C C C"), Play(ANA, "look-pile"))
    table = hosted(state).type("peek")
    assert "1  C  2  C  3  C" in drawn(table)
    lines = plain_lines(table.board, peeked_hand(table.scene))
    assert "Which card will you keep? 1 C, 2 C, 3 C" in lines


def test_a_name_stays_text():
    table = hosted(arranged("C", "H"), names=("Ana", "[red]x[/]"))
    assert table.board.players[BEN] in drawn(table)
