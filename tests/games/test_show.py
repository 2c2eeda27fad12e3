"""Whole games as a listener hears them: what is called, what is taught, and what wears thin."""

import re
from dataclasses import replace
from functools import cache
from itertools import groupby

import numpy as np
import pytest

from tests.family import NAMES, played
from voicegame.audio.room import PLAYING_RATE
from voicegame.dialogue.events import Event
from voicegame.dialogue.memory import Memory
from voicegame.dialogue.options import PlayMode
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.steps import AnAnswer, Ask, Cue, Say
from voicegame.games import GAMES
from voicegame.games.chaos import lines as chaos_lines
from voicegame.games.chaos.rules.cards import ACTIONS
from voicegame.judge.judge import Judge
from voicegame.voice.cues import cue_sound
from voicegame.word_games import lines

JUDGE = Judge(None, None)


@cache
def family(game="chattabox", seats=4, style="chatty", teaching=True, screen=False, rounds=0):
    usual = GAMES[game].usual_options()
    options = replace(usual, players=NAMES[:seats], seed=seats, rounds=rounds)
    mode = PlayMode(screen=screen, offers=True, teaching=teaching, memory=Memory(style))
    return played(GAMES[game], options, mode, JUDGE)


@pytest.mark.parametrize(("game", "seats"), [("chattabox", 2), ("chattabox", 6), ("alphabet", 4)])
def test_in_ten_rounds_no_line_but_the_turns_own_is_said_more_than_eight_times(game, seats):
    heard = family(game, seats, rounds=10)
    assert heard.said.count("Your ") > 80
    assert {line: times for line, times in heard.repeats().items() if times > 8} == {}


@pytest.mark.parametrize("style", ["chatty", "brisk"])
def test_every_last_card_is_called_by_name_before_the_next_card(style):
    owed, called, hands = None, 0, ()
    for step in family(style=style).steps:
        if isinstance(step, Scene) and getattr(step.board, "phase", "") == "ruled":
            board = step.board
            if board.turn is not None and board.ruling.verdict == "accept":
                hands = dict(zip(board.players, board.hands, strict=True))
                owed = board.ruling.player if hands[board.ruling.player] == 1 else None
        elif isinstance(step, Say) and step.cue == "last-card":
            assert owed in step.text
            assert re.search("last card|one (card|left|to go)", step.text)
            owed, called = None, called + 1
        elif isinstance(step, Ask):
            assert not owed
    assert called >= 10


def test_the_moment_before_the_letter_is_always_alike():
    cards = [step for step in family().steps if isinstance(step, Ask) and step.against_the_clock]
    assert all(re.fullmatch(r"\w+\. Your letter is (\w|M or W)\.", ask.prompt) for ask in cards)


def test_no_flourish_comes_twice_in_a_round_and_a_brisk_host_has_none():
    stock = {*lines.LIGHTNING, *lines.JUST_IN_TIME, *lines.BACK_ON_TRACK}
    rounds = groupby(family().script, key=lambda line: line.text == "round-won")
    flourishes = [[line.text for line in script if line.text in stock] for _, script in rounds]
    assert any(flourishes)
    assert all(len(each) == len(set(each)) for each in flourishes)
    assert not stock & {line.text for line in family(style="brisk").script}


def test_the_hosts_manner_changes_no_card_and_no_event():
    chatty, brisk = family(), family(style="brisk")
    assert chatty.moves == brisk.moves
    events = [[s for s in each.steps if isinstance(s, Event)] for each in (chatty, brisk)]
    assert events[0] == events[1]


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        (
            "chattabox",
            "5 of the fifty letter cards, face down|after 10 rounds|Youngest player"
            "|begins on the left|clockwise"
            "|fits the topic and starts with that letter|3 seconds|new card from the deck"
            "|Every card left is a point|winner of a round deals|first or last name|first word"
            "|again, all game|M and W|lowest total|say pass|say challenge|undo|silence means yes"
            "|Um won't|try again|'the' is skipped|costs nothing|spelling|next topic",
        ),
        (
            "alphabet",
            "Q, U, V, X, Y or Z|clockwise|10 seconds|used up|out until the next round|say pass"
            "|last one in wins|5 rounds|wins the most|again, all game|say challenge",
        ),
        (
            "chaos",
            "exclamation mark on your table, in any order|Five cards each|dealer's left"
            "|draw a card or play one|says not|say undo",
        ),
    ],
)
def test_a_first_game_states_its_rules(game, rules):
    assert [rule for rule in rules.split("|") if rule not in family(game).said] == []


def test_a_table_that_knows_the_game_is_not_taught_it():
    said = family(teaching=False).said
    assert not [
        words for words in ("the rules", "practise", "M and W", "say pass") if words in said
    ]


def test_the_practice_card_is_no_move_and_uses_up_no_answer():
    steps = family().steps
    first = next(s for s in steps if isinstance(s, Ask) and isinstance(s.expected, AnAnswer))
    assert first.expected.topic.title == "Colours"
    assert not [step for step in steps[: steps.index(first) + 2] if isinstance(step, Event)]
    assert family().moves == family(teaching=False).moves


@pytest.mark.parametrize("game", ["chattabox", "alphabet"])
def test_no_screen_names_the_winner_before_the_drum_roll(game):
    steps = family(game).steps
    drumroll = next(i for i, s in enumerate(steps) if isinstance(s, Say) and s.cue == "drumroll")
    assert not [step for step in steps[:drumroll] if isinstance(step, Scene) and step.board.winners]
    assert all(name in steps[-1].text for name in steps[-2].board.winners)


@pytest.mark.parametrize("screen", [False, True])
def test_chaos_explains_each_action_once_and_none_that_is_still_secret(screen):
    heard = family("chaos", 3, screen=screen)
    assert set(ACTIONS) <= set(chaos_lines.EXPLAINED)
    times = {card: heard.said.count(words) for card, words in chaos_lines.EXPLAINED.items()}
    plays = {move.card for move in heard.moves if move.kind == "play"} & set(times)
    assert {times[card] for card in plays} == {1}
    assert ({card for card in times if times[card]} == plays) == screen


def test_with_open_hands_a_turn_does_not_read_the_hand_again():
    turns = [line.text for line in family("chaos", 3).script if "'s turn." in line.text]
    assert len(turns) > 10
    assert not [turn for turn in turns if " holds " in turn]


@pytest.mark.parametrize("cue", Cue.__args__)
def test_every_cue_is_audible_brief_and_unclipped(cue):
    sound = cue_sound(cue)
    assert 0.1 < np.abs(sound).max() <= 0.5001
    assert abs(sound[0]) < 0.02 > abs(sound[-1])
    assert len(sound) < 1.5 * PLAYING_RATE
