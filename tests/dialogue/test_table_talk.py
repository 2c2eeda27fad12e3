"""Questions, votes and objections in the table's own words, in whole conversations."""

import pytest

from tests.chattabox.test_host import JUDGE, NO_WAIT, seated
from tests.command import events_in, voicegame
from tests.table import Table
from voicegame.dialogue.commands import Command
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.steps import Stopped
from voicegame.games.alphabet.game import host_alphabet
from voicegame.judge.judge import Judge

PHONES = PlayMode(no_wait=True, phones=True)


def at_a_vote(players=("Ana", "Ben"), mode=NO_WAIT):
    """With a judge of its own, which will learn from the outcome."""
    singers = ("pop-groups-and-singers",)
    return seated("BP", players, mode, Judge(None, None), topics=singers).say("Blorvik Zandt")


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What's the topic?", "The topic is Fruits and Vegetables."),
        ("Sorry, say that again?", "The topic is Fruits and Vegetables."),
        ("What was my letter?", "That's M for Mike or W for whiskey."),
        ("Is it my go?", "It's Ben's turn."),
        ("How many cards has Ana got left?", "Ana has 4 cards and Ben has 5."),
        ("Who's winning?", "Ana has 0 points and Ben has 0."),
        ("What have we had so far?", "This round we've had banana."),
        ("How do you play this?", "Everyone gets 5 letter cards"),
        ("I don't know what to do", "Name something that fits"),
        ("Can I have a clue?", "Clues are only for"),
    ],
)
def test_a_question_is_answered_and_the_card_is_asked_again(question, answer):
    table = seated("BM").say("banana").say(question)
    assert table.said.startswith(answer)
    assert table.said.endswith("M or W.")
    assert [event.letter for event in table.events("card")] == ["B", "M", "M"]
    assert (len(table.events("verdict")), table.events("penalty")) == (1, [])


def test_the_commands_that_scripts_know_turn_no_card():
    assert len(seated("B").type("repeat").type("scores").events("card")) == 1


def test_a_question_wins_a_full_clock_once_and_after_that_what_was_left():
    table = seated("BP")
    clocks = [table.say("what's the topic", began=at).question.seconds for at in (2, 1, 1.5)]
    assert clocks == [3, 2, 0.5]
    assert table.say("banana").say("what's the topic", began=2).question.seconds == 3


def test_questions_over_the_prompt_cannot_put_off_a_turn_for_ever():
    table = seated("BP")
    for _ in range(14):
        table.say("what's the topic", began=0)
    assert [penalty.reason for penalty in table.events("penalty")] == ["timeout"]


@pytest.mark.parametrize("clarity", ["talk", "doubtful"])
def test_a_question_need_not_be_heard_as_well_as_an_answer(clarity):
    assert seated("B").say("what's the topic again", clarity).said.startswith("The topic is")


def test_alphabet_says_which_letters_are_left_and_who_is_in():
    options = GameOptions(players=("Ana", "Ben", "Cleo"), topics=("animals",), seed=1)
    table = Table(host_alphabet(options, PlayMode(no_wait=True), [], JUDGE))
    out = table.say("badger").events("turn")[-1].player
    assert table.say("pass").say("what letters are left").said.startswith("Any letter but B.")
    still_in = table.say("who's still in?").said.partition(".")[0]
    assert still_in.startswith("Still in:")
    assert out not in still_in


def test_hang_on_pauses_and_questions_are_answered_meanwhile():
    table = seated("B").say("hang on, someone's at the door")
    assert table.board.phase == "paused"
    assert table.say("whose go is it").said == "It's Ana's turn."
    assert table.say("okay").board.phase == "paused"
    assert table.say("right, we're back").said.endswith("Your letter is B.")


@pytest.mark.parametrize("words", ["wait, banana!", "hang on... banana", "no wait, I know, banana"])
def test_words_that_lead_up_to_an_answer_are_no_command(words):
    assert seated("B").say(words).events("verdict")[0].verdict == "accept"


@pytest.mark.parametrize(
    ("topic", "word"),
    [("things-made-of-metal", "skip"), ("zorbing words", "exit"), ("zorbing words", "letter")],
)
def test_an_answer_that_sounds_like_a_command_is_an_answer(topic, word):
    table = seated(word[0].upper(), topics=(topic,), judge=Judge(None, None)).type(word)
    assert table.events("verdict")[0].heard == word


def test_a_player_called_stop_or_pass_can_be_called_to():
    table = seated("BP", players=("Pass", "Stop")).say("Pass!").say("Stop!")
    assert "Stop the game?" not in table.said
    assert table.events("penalty") == []
    assert table.say("I pass").events("penalty")[0].reason == "pass"
    with pytest.raises(Stopped):
        table.say("stop the game").say("yes")


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        *((no, "reject") for no in ("Of course not", "nah", "that doesn't count", "yeah, no")),
        *((yes, "accept") for yes in ("go on then", "fine", "why not", "no, that's fine")),
    ],
)
def test_the_table_votes_in_its_own_words(reply, verdict):
    ruling = at_a_vote().say(reply).events("verdict")[-1]
    assert (ruling.verdict, ruling.reason.startswith("The table")) == (verdict, True)


@pytest.mark.parametrize(("words", "clarity"), [("maybe", "clear"), ("no", "doubtful")])
def test_a_reply_that_is_not_understood_is_asked_for_again(words, clarity):
    table = at_a_vote().say(words, clarity)
    assert table.said == "Sorry, was that a yes or a no?"
    assert table.say("no").events("penalty")


def test_a_reply_that_stays_unclear_is_not_called_silence_and_costs_no_card():
    table = at_a_vote().say("hmm tricky").say("ask Mum").say("and now the news")
    assert table.on_the_same_clock
    assert table.keep_quiet().said.startswith("I couldn't make that out.")
    assert "unclear" in table.events("verdict")[-1].reason
    assert table.events("penalty") == []


def test_a_tied_vote_is_called_a_tie():
    table = at_a_vote(("Ana", "Ben", "Cleo"), PHONES)
    assert table.tap(1, Command.ALLOW).tap(2, Command.DISALLOW).said.startswith("It's a tie.")
    assert table.events("verdict")[-1].reason == "It's a tie, so it counts."


@pytest.mark.parametrize(("vote", "penalties"), [("yes", []), ("no", ["Ben"])])
def test_a_challenge_after_a_wrong_try_is_to_that_try(vote, penalties):
    table = seated("BPC", judge=Judge(None, None)).say("banana").say("pig").say("that should count")
    assert table.said.endswith("Does pig count for Ben?")
    table.say(vote)
    assert [penalty.player for penalty in table.events("penalty")] == penalties
    assert table.events("overturned") == []
    assert table.events("card")[-1].player == "Ana"


def test_the_buttons_name_a_wrong_try_even_on_the_first_card():
    table = seated("BP", mode=PHONES).say("badger")
    assert {button.subject for button in table.scene.buttons} == {"", "Ana: badger"}
    assert table.tap("judge", Command.UNDO).said.startswith("Overruled. Badger counts.")
    assert table.events("penalty") == []


def test_the_host_names_the_ruling_that_it_overturns():
    assert "Banana doesn't count." in seated("BP").say("banana").say("undo that").said


def test_a_script_votes_in_any_words_but_its_next_answer_is_no_vote(tmp_path):
    events = tmp_path / "events.jsonl"
    flags = ["--players", "Ana,Ben,Cy", "--topics", "pop-groups-and-singers", "--events", events]
    script = ["Blorvik Zandt", "Of course not", "Clorvik Zandt", "No Doubt"]
    voicegame("play", "alphabet", "--typed", "--no-wait", *flags, lines=script)
    rulings = [(event["heard"], event["verdict"]) for event in events_in(events, "verdict")]
    assert [ruling for ruling in rulings if ruling[1] != "unsure"] == [
        ("Blorvik Zandt", "reject"),
        ("Clorvik Zandt", "accept"),
        ("No Doubt", "accept"),
    ]
