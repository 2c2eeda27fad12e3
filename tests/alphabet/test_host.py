"""Whole conversations with the host and the real judge, on no clock."""

import pytest

from tests.command import events_in, refusal, voicegame
from tests.table import Table
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games.alphabet import GAME
from voicegame.games.alphabet.options import EASY_TOPICS
from voicegame.games.alphabet.rules import LETTERS, StartRound
from voicegame.judge.judge import Judge
from voicegame.word_games.rules import Call

JUDGE = Judge(None, None)
THREE = ("Ana", "Ben", "Cy")


def seated(players=THREE, topics=("animals", "jobs"), gone="", **options):
    """Ana starts, and the letters in `gone` have been answered in turn."""
    moves = [StartRound(0), *(Call(None, letter=letter) for letter in gone)]
    options = GameOptions("alphabet", players, topics=topics, seconds=10, **options)
    return Table(GAME.host(options, PlayMode(no_wait=True), moves, JUDGE))


def test_rule_1_twenty_letters_are_in_play():
    table = seated()
    assert set("ABCDEFGHIJKLMNOPQRSTUVWXYZ") - set(table.board.free) == set("QUVXYZ")
    assert table.say("zebra").events("verdict")[0].verdict == "reject"


def test_rule_1_one_player_is_too_few():
    assert "two players" in refusal(voicegame("play", "alphabet", "--typed", "--players", "Ana"))


def test_rule_2_an_answer_uses_up_its_letter_and_play_goes_clockwise():
    table = seated().say("badger")
    assert (table.board.turn, "B" in table.board.free) == (1, False)
    assert "B gone" in table.said
    refused = table.say("bear").events("verdict")[-1]
    assert (refused.verdict, "B has gone" in refused.reason) == ("reject", True)


@pytest.mark.parametrize(("gone", "takes"), [("", "D"), ("D", "P")])
def test_rule_2_a_person_takes_the_first_names_letter_if_it_is_free(gone, takes):
    table = seated(topics=("pop-groups-and-singers",), gone=gone).say("Dolly Parton")
    assert set(LETTERS) - set(table.board.free) == {*gone, takes}


def test_rule_3_a_wrong_answer_may_be_put_right_on_the_same_clock():
    table = seated().say("hammer")
    assert table.on_the_same_clock
    assert table.say("horse").board.out == ()


def test_rule_3_silence_or_a_pass_puts_a_player_out_and_their_go_is_skipped():
    table = seated((*THREE, "Di")).keep_quiet().say("pass")
    assert [(each.player, each.reason) for each in table.events("penalty")] == [
        ("Ana", "timeout"),
        ("Ben", "pass"),
    ]
    table.say("cat").say("dog")
    assert [each.player for each in table.events("turn")] == [*THREE, "Di", "Cy"]


def test_rule_4_the_last_one_in_wins_and_the_next_round_starts_afresh():
    table = seated().say("ant").say("pass").say("pass")
    assert table.events("round_over")[0].scores == {"Ana": 1, "Ben": 0, "Cy": 0}
    assert (table.board.topic, table.board.turn, len(table.board.free)) == ("Jobs", 1, 20)


def test_rule_4_everyone_still_in_wins_when_the_letters_run_out():
    table = seated(gone=LETTERS[:-1])
    assert table.said.endswith("The last letter is W.")
    table.say("pass").say("wolf")
    assert table.events("round_over")[0].scores == {"Ana": 1, "Ben": 0, "Cy": 1}


def test_nobody_is_put_out_when_no_answer_exists():
    table = seated(topics=("us-states", "jobs"), gone=[x for x in LETTERS if x not in "BEJ"])
    assert table.events("round_over")[0].scores == dict.fromkeys(THREE, 1)
    assert table.events("penalty") == []


@pytest.mark.parametrize(
    ("chosen", "rounds"),
    [({}, 5), ({"rounds": 2}, 2), ({"rounds": 20}, 20), ({"topics": ("jobs",)}, 1)],
)
def test_rule_5_there_are_five_rounds_unless_others_are_asked_for(chosen, rounds):
    asking = GAME.ask_the_rest(GameOptions(**chosen), TableTalk(PlayMode()), JUDGE)
    assert len(set(Table(asking).outcome.topics)) == rounds


def test_every_easy_topic_is_a_pack():
    assert set(EASY_TOPICS) <= {pack.name for pack in JUDGE.packs()}


def test_rule_5_a_tie_is_shared():
    table = seated(THREE[:2]).say("pass").say("pass").keep_quiet()
    assert table.events("game_over")[0].winners == THREE[:2]


def test_rule_6_m_and_w_are_separate_letters():
    table = seated().say("mouse").say("wolf")
    assert set(LETTERS) - set(table.board.free) == set("MW")


def test_rule_6_an_undo_frees_the_letter_or_brings_the_player_back():
    board = seated().say("badger").say("undo").board
    assert (board.out, "B" in board.free) == ((0,), True)
    assert seated().keep_quiet().say("undo").board.out == ()


def test_rule_6_undoing_the_miss_that_ended_a_round_reopens_it():
    board = seated(THREE[:2]).say("ant").keep_quiet().say("undo").board
    assert (board.topic, board.pad, board.turn, "A" in board.free) == ("Animals", (), 0, False)


def test_a_human_judge_may_allow_what_the_machine_would_not():
    table = seated(judge="host").say("hammer").tap("judge", "allow")
    assert (table.board.out, "H" in table.board.free) == ((), False)


def test_a_typed_game_writes_the_promised_events_and_reaches_the_history(tmp_path):
    flags = ("--players", "Ana,Ben", "--topics", "animals", "--typed", "--no-wait")
    run = voicegame("alphabet", *flags, "--events", tmp_path / "e", lines=["ant", "bee", "pass"])
    events = events_in(tmp_path / "e")
    assert [event["event"] for event in events] == [
        *("turn", "listening", "verdict") * 2,
        *("turn", "listening", "penalty", "round_over", "game_over"),
    ]
    assert (events[3]["topic"], events[3]["letters"]) == ("animals", list(LETTERS[1:]))
    assert "Free: C D E" in run.stdout
    assert "Alphabet" in voicegame("history").stdout
