"""A game that fits the table: a helping hand, a short game, fresh topics and a skipped one."""

import json
from dataclasses import replace

import pytest

from tests.chattabox.players import right_answer
from tests.chattabox.test_host import JUDGE, seated
from tests.command import refusal, voicegame
from tests.table import Table
from voicegame.dialogue.gathering import gather
from voicegame.dialogue.memory import Memory
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games import GAMES
from voicegame.games.chattabox.topics import USUAL_TOPICS
from voicegame.saves.host import load_memory, save_memory
from voicegame.word_games.clues import CLUES

GAME = GAMES["chattabox"]
THREE = ("Ana", "Anna", "Cleo")
KNOWN = Memory().with_help(THREE, ())


def setting_up(memory=KNOWN, offers=True, **options):
    talk = TableTalk(PlayMode(offers=offers, memory=memory))
    return Table(gather(GAME, GameOptions("chattabox", THREE, **options), talk, JUDGE))


@pytest.mark.parametrize(
    ("words", "helped"),
    [("Cleo.", ("Cleo",)), ("it's for Clio and Anna", ("Anna", "Cleo")), ("Ana", ("Ana",))],
)
def test_a_new_table_is_offered_a_helping_hand(words, helped):
    table = setting_up(Memory(), topics=("animals",))
    assert table.say("yes").say(words).outcome.helped == helped


def test_a_name_that_is_not_caught_is_asked_by_yes_or_no():
    table = setting_up(Memory(), topics=("animals",)).say("yes").say("the little one")
    assert table.say("no").say("no").say("yes").outcome.helped == ("Cleo",)


@pytest.mark.parametrize(("reply", "helped"), [(None, ("Cleo",)), ("no", ())])
def test_a_helping_hand_is_kept_until_it_is_turned_down(reply, helped):
    table = setting_up(KNOWN.with_help(["cleo"], ["cleo"]), topics=("animals",))
    assert (table.say(reply) if reply else table.keep_quiet()).outcome.helped == helped


def test_a_helped_child_has_longer_a_kind_letter_and_a_riddle_before_any_penalty():
    table = seated("NV", topics=("animals",), helped=("Ana",))
    assert (table.question.seconds, table.question.expected.letters != "N") == (8, True)
    riddle = table.keep_quiet().said
    [answer] = [name for name, clue in CLUES.items() if clue in riddle]
    assert table.say(answer).events("penalty") == []
    assert (table.question.seconds, table.question.expected.letters) == (3, "V")
    assert len(table.keep_quiet().keep_quiet().keep_quiet().events("penalty")) == 2


def test_with_no_riddle_the_clue_spells_how_an_answer_begins():
    table = seated(topics=("pop-groups-and-singers",), helped=("Ana",))
    start = right_answer(table).upper().removeprefix("THE ")[:2]
    assert f"starts {', '.join(start)}" in table.keep_quiet().said


def test_no_riddle_holds_its_own_answer():
    assert not [name for name, clue in CLUES.items() if f" {name.lower()} " in f" {clue.lower()} "]


def test_a_short_game_is_three_rounds_and_silence_keeps_the_printed_ten():
    assert setting_up().say("yes").outcome.topics == USUAL_TOPICS[:3]
    topics = setting_up().keep_quiet().keep_quiet().outcome.topics
    assert (topics[:9], len(topics)) == (USUAL_TOPICS, 10)


def test_fresh_topics_are_offered_once_the_usual_have_been_played_and_do_not_come_back():
    memory, seen = KNOWN.with_topics(USUAL_TOPICS), set(USUAL_TOPICS)
    for _ in range(3):
        topics = setting_up(memory, rounds=9).say("yes").outcome.topics
        assert len(set(topics) - seen) == 9
        memory, seen = memory.with_topics(topics), seen | set(topics)


def test_a_topic_can_be_skipped_and_stays_so_after_resuming():
    options = GameOptions("chattabox", THREE, topics=("animals", "jobs"))
    mode = PlayMode(offers=True)
    table = Table(GAME.host(options, mode, [], JUDGE))
    titles = [table.board.topic, *(table.say("next topic").board.topic for _ in range(3))]
    assert len(set(titles)) == 4
    assert titles[-1] in table.said
    table.say("ready")
    assert table.question.expected.topic.title == titles[-1]
    GAME.replay(options, table.moves)
    assert Table(GAME.host(options, mode, table.moves, JUDGE)).board.topic == titles[-1]


def test_an_overrule_that_leaves_one_card_calls_it():
    table = seated(players=("Ana",), topics=("animals",))
    for _ in range(3):
        table.say(right_answer(table))
    assert "last card" in table.keep_quiet().say("overrule").said


def play(*flags, lines=("pass", "stop")):
    table = ("--players", "Ana,Cleo", "--topics", "animals", "--seed", "1")
    return voicegame("chattabox", *table, "--typed", "--no-wait", *flags, lines=lines)


def test_the_style_and_a_helping_hand_are_remembered_but_change_no_scripts_cards():
    before = play().stdout
    play("--style", "brisk", "--helping-hand", "cleo")
    memory = load_memory()
    assert (memory.style, memory.helped(["Ana", "CLEO"])) == ("brisk", ("CLEO",))
    after = play().stdout
    assert ("could have said" in before, "could have said" in after) == (True, False)
    cards = [
        [line for line in run.splitlines() if "Your letter" in line] for run in (before, after)
    ]
    assert cards[0] == cards[1]


def test_a_helping_hand_for_a_stranger_is_refused():
    assert "Zed" in refusal(play("--helping-hand", "Zed"))


def test_a_damaged_memory_is_set_aside_and_the_game_goes_on(home):
    save_memory(replace(KNOWN, style="brisk"))
    assert json.loads((home / "host.json").read_text())["format"] == 1
    (home / "host.json").write_text('{"format": 1, "guests": 7}')
    run = play()
    assert ("damaged" in run.stderr, "Your letter" in run.stdout) == (True, True)
