"""Names and the tenth topic."""

import pytest

from tests.table import Table
from voicegame.dialogue.gathering import gather
from voicegame.dialogue.memory import Memory
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.steps import Said, Stopped
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games import GAMES
from voicegame.games.chattabox.topics import USUAL_TOPICS
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing

JUDGE = Judge(None, None)


def gathering(typed=False, last_players=(), game="chattabox", **options):
    talk = TableTalk(PlayMode(typed=typed))
    return Table(gather(GAMES[game], GameOptions(game, **options), talk, JUDGE, last_players))


def named(*remarks, **options):
    table = gathering(topics=("animals",), **options)
    for remark in remarks:
        table.say(remark)
    return table


def test_each_spoken_name_is_read_back_and_then_the_table():
    table = named("Um, I'm Ana.")
    assert table.said == "Ana. Who's next? Or say, that's everyone."
    assert table.say("Ben, and that's everyone").said == "So that's Ana and Ben. Is that right?"
    assert table.say("that's right").outcome.players == ("Ana", "Ben")


FOUR = "Ana, Shift Warm, Prayer and Ben. That's everyone."


@pytest.mark.parametrize(
    ("corrections", "players"),
    [
        (("No, it's Priya, not Prayer.",), "Ana, Shift Warm, Priya, Ben"),
        (("No, Priya.",), "Ana, Shift Warm, Priya, Ben"),
        (("Not Shift Warm, Siobhan",), "Ana, Siobhan, Prayer, Ben"),
        (("no", "no", "S-I-O-B-H-A-N."), "Ana, Siobhan, Prayer, Ben"),
        (("no", "yes", "no", "Prayer", "P, R, I, Y, A"), "Ana, Shift Warm, Priya, Ben"),
        (("no", "no", "Siobhan", "no", "no", "Priya"), "Ana, Siobhan, Priya, Ben"),
        (("Prayer isn't playing",), "Ana, Shift Warm, Ben"),
        (("No, you forgot Mum.",), "Ana, Shift Warm, Prayer, Ben, Mum"),
        (("and Cleo",), "Ana, Shift Warm, Prayer, Ben, Cleo"),
    ],
)
def test_one_name_is_mended_and_the_rest_are_kept(corrections, players):
    table = named(FOUR, *corrections)
    assert table.said.endswith("Is that right?")
    assert ", ".join(table.say("yes").outcome.players) == players


def test_a_name_may_be_put_right_as_soon_as_it_is_read_back():
    table = named("Ana", "Prayer", "No!")
    assert table.said == "Say that name again, or spell it."
    assert table.say("Priya").said.startswith("Priya. Who's next?")
    assert table.keep_quiet().say("yes").outcome.players == ("Ana", "Priya")


def test_a_name_that_cannot_even_be_spelt_becomes_a_colour():
    table = named("Shiv on, that's all", "no", "Chevron", "no")
    assert table.said == "Spell it for me, letter by letter."
    assert table.keep_quiet().say("yes").outcome.players == ("Red",)


def test_real_names_and_past_players_are_favoured():
    table = named("no", last_players=("Ana", "Tadhg", "Dana"))
    assert "Tadhg" in table.question.expected.hint
    table.reply(Said(Hearing("Prayer.", resembles="Priya"))).say("Anna and Dan")
    assert table.board.players == ("Priya", "Ana", "Dan")


def test_a_player_from_an_earlier_evening_is_favoured_too():
    talk = TableTalk(PlayMode(memory=Memory().with_finished("chaos", ["Oluwaseun"])))
    table = Table(gather(GAMES["chaos"], GameOptions("chaos"), talk, JUDGE))
    assert table.say("Oluwashen").board.players == ("Oluwaseun",)


def test_chatter_seats_nobody():
    assert named("Ana", "is it my go yet?", "yes").board.players == ("Ana",)


@pytest.mark.parametrize("name", ["Stop", "Pass", "Not"])
def test_a_player_may_have_the_name_of_a_command(name):
    assert named(f"Ana and {name}").board.players == ("Ana", name)
    assert named(f"My name is {name}").board.players == (name,)
    assert named(name, *["no"] * (name == "Stop")).board.players == (name,)


@pytest.mark.parametrize(
    ("line", "players"),
    [
        ("Ana and Ben", ("Ana", "Ben")),
        ("Ana, Ben, and Cleo", ("Ana", "Ben", "Cleo")),
        ("Ana, Ben & Cleo,", ("Ana", "Ben", "Cleo")),
        ("Mum and Dad, Sandy and Andy", ("Mum and Dad", "Sandy and Andy")),
        ("Stop, Mo", ("Stop", "Mo")),
        ("Mo", ("Mo",)),
    ],
)
def test_names_are_typed_as_people_write_a_list(line, players):
    assert gathering(typed=True, topics=("animals",)).type(line).outcome.players == players


@pytest.mark.parametrize("typed", [True, False])
def test_a_stray_yes_is_no_topic_and_a_topic_is_read_back(typed):
    table = gathering(typed, players=("Ana", "Ben"))
    reply = table.type if typed else table.say
    assert reply("Yes.").said.startswith("I need a topic")
    assert "noisy things" in reply("noisy things").said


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
