"""Names and the tenth topic."""

import pytest

from tests.table import Table
from voicegame.dialogue.gathering import gather
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.steps import Stopped
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games import GAMES
from voicegame.games.chattabox.topics import USUAL_TOPICS
from voicegame.judge.judge import Judge

JUDGE = Judge(None, None)


def gathering(typed=False, last_players=(), game="chattabox", **options):
    talk = TableTalk(PlayMode(typed=typed))
    return Table(gather(GAMES[game], GameOptions(game, **options), talk, JUDGE, last_players))


def test_spoken_names_are_confirmed_one_by_one():
    table = gathering(topics=("animals",))
    assert table.say("Um, I'm Ana.").said == "Ana. Is that right?"
    table.say("yes").say("Ben and Cy").say("yes").say("That's everyone.")
    assert table.outcome.players == ("Ana", "Ben", "Cy")


def test_a_name_misheard_twice_becomes_a_colour():
    table = gathering(topics=("animals",)).say("Shiv on").say("no").say("Chevron").say("no")
    assert table.keep_quiet().outcome.players == ("Red",)


def test_the_last_table_is_offered_again():
    table = gathering(last_players=("Ana", "Ben"), topics=("animals",))
    assert table.said == "Is it Ana and Ben again?"
    assert table.say("yes").outcome.players == ("Ana", "Ben")


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("Ana, ana", "Two players are called"),
        ("Ana,,Ben", "empty"),
        (",".join("ABCDEFGHIJKLM"), "the most is 12"),
    ],
)
def test_bad_typed_names_get_the_reason_and_another_try(names, cause):
    table = gathering(typed=True, topics=("animals",))
    assert cause in table.type(names).said
    assert table.type("Ana, Ben").outcome.players == ("Ana", "Ben")


def test_an_empty_room_starts_no_game():
    with pytest.raises(Stopped):
        gathering().keep_quiet()


def test_rule_2_the_youngest_invents_the_tenth_topic_before_play():
    table = gathering(players=("Ana", "Ben"))
    assert "Youngest" in table.said
    assert table.say("Things that fly.").say("yes").outcome.topics == (
        *USUAL_TOPICS,
        "Things that fly",
    )


def test_with_no_idea_the_host_picks_another_pack():
    tenth = gathering(players=("Ana",)).keep_quiet().outcome.topics[-1]
    assert tenth in {pack.name for pack in JUDGE.packs()} - set(USUAL_TOPICS)


def test_given_topics_are_played_exactly():
    assert gathering(players=("Ana",), topics=("jobs",)).outcome.topics == ("jobs",)


@pytest.mark.parametrize(
    ("names", "bots", "variants"), [("A", 1, ()), ("A,B,C,D", 0, ()), ("A,B,C,D,E", 0, ("mass",))]
)
def test_chaos_is_fitted_to_whoever_turns_up(names, bots, variants):
    options = gathering(typed=True, game="chaos").type(names).outcome
    assert (options.bots, options.variants) == (bots, variants)
