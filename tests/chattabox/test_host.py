"""Whole conversations with the host and the real judge, on no clock."""

from collections import Counter
from random import Random

import pytest

from tests.chattabox.players import right_answer
from tests.table import Table
from voicegame.dialogue.events import Penalty
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.result import Result
from voicegame.dialogue.steps import AnAnswer, Record, Say, Stopped
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games.chattabox.game import host_chattabox
from voicegame.games.chattabox.rules import DECK, Deal
from voicegame.games.chattabox.topics import USUAL_TOPICS, choose_topics
from voicegame.judge.judge import Judge
from voicegame.word_games import lines

JUDGE = Judge(None, None)
NO_WAIT = PlayMode(no_wait=True)


def seated(
    letters="", players=("Ana", "Ben"), mode=NO_WAIT, judge=JUDGE, who_judges="auto", **options
):
    """The first player starts, and the cards come up in the order of `letters`."""
    rest = Counter(DECK) - Counter(letters)
    deal = Deal(len(players) - 1, (*letters, *rest.elements()))
    options = GameOptions(
        players=players, judge=who_judges, **{"topics": ("fruits-and-vegetables",), **options}
    )
    return Table(host_chattabox(options, mode, [deal], judge))


def fresh(mode, players=("Ana", "Ben"), topics=("animals",), seed=1):
    options = GameOptions(players=players, topics=topics, seed=seed)
    return Table(host_chattabox(options, mode, [], JUDGE))


def test_a_right_answer_gets_a_chime_and_the_next_card():
    table = seated("BP")
    assert table.said.endswith("Ana. Your letter is B.")
    assert table.question.seconds == 3
    table.say("banana")
    assert (table.cues, table.said) == (["chime"], "Ben. Your letter is P.")
    assert table.events("verdict")[0].verdict == "accept"
    assert table.events("penalty") == []


def test_rule_1_no_screen_shows_a_letter_before_it_is_spoken():
    table = seated("B")
    assert table.board.letter is None
    assert table.question.reveal.letter == "B"


def test_rule_5_silence_gets_the_buzzer_a_card_and_an_example():
    table = seated("KP").keep_quiet()
    assert table.cues == ["buzzer"]
    assert "You could have said k" in table.said
    assert table.events("penalty") == [Penalty("Ana", "timeout")]
    assert table.board.hands == (5, 4)


@pytest.mark.parametrize("card", "MW")
@pytest.mark.parametrize("answer", ["mailbox", "wrench"])
def test_rule_11_the_rulebooks_metal_things_on_either_way_up(card, answer):
    table = seated(card, topics=("things-made-of-metal",))
    assert table.said.endswith("Your letter is M or W.")
    assert table.say(answer).cues == ["chime"]


def test_a_wrong_answer_may_be_put_right_on_the_same_clock():
    table = seated("BP").say("apple")
    assert table.on_the_same_clock
    table.say("banana")
    assert [event.verdict for event in table.events("verdict")] == ["reject", "accept"]
    assert table.events("penalty") == []


def test_several_wrong_answers_cost_one_card_and_the_host_says_why():
    table = seated("BP").say("apple").say("cherry").keep_quiet()
    assert table.events("penalty") == [Penalty("Ana", "wrong")]
    assert table.events("verdict")[-1].reason in table.said
    assert len(table.events("verdict")) == 2


def test_rule_9_a_repeat_names_who_said_it():
    table = seated("BB").say("banana").say("bananas").keep_quiet()
    assert table.events("penalty") == [Penalty("Ben", "wrong")]
    assert "Ana" in table.events("verdict")[-1].reason


def test_pass_is_a_miss_at_once():
    assert seated("BP").say("Pass!").events("penalty") == [Penalty("Ana", "pass")]


def test_um_and_laughter_neither_count_nor_stop_the_clock():
    table = seated("BP").say("um")
    assert table.on_the_same_clock
    assert table.say("", "noise").on_the_same_clock
    assert table.keep_quiet().events("penalty") == [Penalty("Ana", "timeout")]


def test_a_player_may_have_a_longer_clock():
    table = seated("BP", player_seconds={"Ben": 8})
    assert (table.question.seconds, table.say("banana").question.seconds) == (3, 8)


def test_unclear_sound_is_asked_for_once_more_without_fresh_thinking_time():
    table = seated("BP").say("banana", "doubtful")
    assert table.said in lines.SAY_AGAIN
    assert table.question.seconds < 3
    assert table.say("banana").cues == ["chime"]


def test_sound_that_stays_unclear_goes_to_the_table_and_costs_nothing():
    table = seated("BP").say("banana", "doubtful").say("banana", "doubtful")
    assert "Does it count?" in table.said
    assert table.keep_quiet().events("penalty") == []


@pytest.mark.parametrize(("table_says", "penalties"), [("yes", 0), ("no", 1), (None, 0)])
def test_the_table_decides_an_unknown_answer_and_silence_favours_the_player(table_says, penalties):
    table = seated("BP", topics=("pop-groups-and-singers",), judge=Judge(None, None))
    assert table.say("Blorvik Zandt").said.lower() == "does blorvik zandt count?"
    table.say(table_says) if table_says else table.keep_quiet()
    assert len(table.events("penalty")) == penalties
    assert table.said.endswith("Ben. Your letter is P.")


def test_what_the_table_allows_is_known_in_the_next_game(home):
    singers = ("pop-groups-and-singers",)
    seated("B", topics=singers, judge=Judge(home, None)).say("Blorvik Zandt").say("yes")
    assert seated("B", topics=singers, judge=Judge(home, None)).say("Blorvik Zandt").cues == [
        "chime"
    ]


def test_phones_vote_by_majority_and_nobody_votes_on_their_own_answer():
    players = ("Ana", "Ben", "Cy", "Di")
    table = seated("B", players, topics=("pop-groups-and-singers",), judge=Judge(None, None))
    table.say("Blorvik Zandt")
    assert not [button for button in table.scene.buttons if button.who == 0]
    table.tap(1, "allow").tap(2, "disallow")
    assert table.board.votes == (1, 1)
    assert table.tap(3, "disallow").events("penalty") == [Penalty("Ana", "wrong")]


def test_a_topic_nobody_could_list_stands_without_a_question():
    table = seated("BB", topics=("things Grandma says",))
    assert lines.TAKE_MY_WORD[0] in table.said
    assert table.say("bless you").cues == ["chime"]
    assert table.say("bless you").keep_quiet().events("penalty") == [Penalty("Ben", "wrong")]


def test_a_human_judge_rules_on_every_answer_and_sees_the_suggestion():
    options = GameOptions(players=("Ana",), topics=("fruits-and-vegetables",), judge="host")
    deal = Deal(0, ("B", *(Counter(DECK) - Counter("B")).elements()))
    table = Table(host_chattabox(options, NO_WAIT, [deal], Judge(None, None))).say("banana")
    assert (table.board.ruling.verdict, table.board.ruling.suggestion) == ("accept", True)
    assert table.tap("judge", "disallow").events("penalty") == [Penalty("Ana", "wrong")]


def test_an_overrule_gives_the_card_back_and_the_next_player_a_full_clock():
    table = seated("BP", judge=Judge(None, None)).keep_quiet().say("overrule")
    assert "Ana gives back the card" in table.said
    assert table.said.endswith("Ben. Your letter is P.")
    assert table.board.hands == (4, 4)


@pytest.mark.parametrize(("table_says", "anas_cards"), [("no", 5), ("yes", 4), (None, 4)])
def test_a_challenge_is_put_to_the_table(table_says, anas_cards):
    table = seated("BP", judge=Judge(None, None)).say("banana").say("challenge")
    assert "Does banana count for Ana?" in table.said
    table.say(table_says) if table_says else table.keep_quiet()
    assert table.board.hands[0] == anas_cards


def test_a_ruling_is_final_once_the_next_player_has_answered():
    table = seated("BPA", judge=Judge(None, None)).keep_quiet().say("pear").say("undo")
    assert [event.player for event in table.events("overturned")] == ["Ben"]


def test_the_games_last_answer_can_still_be_overturned():
    table = seated(players=("Ana",), topics=("animals",), judge=Judge(None, None))
    for _ in range(5):
        table.say(right_answer(table))
    table.say("undo")
    assert isinstance(table.question.expected, AnAnswer)
    assert table.events("game_over") == []


def test_a_card_with_no_answer_left_is_swapped_free():
    table = seated("OO", topics=("countries",)).say("Oman")
    assert "no answer left for O" in table.said
    assert table.question.expected.letters != "O"
    assert (table.board.hands, table.events("penalty")) == ((4, 4), [])


def test_three_laps_of_misses_ask_whether_to_go_on():
    table = seated(topics=("animals", "jobs"))
    for _ in range(6):
        assert "Shall we go on?" not in table.said
        table.keep_quiet()
    assert "Shall we go on?" in table.said
    table.say("next topic")
    assert table.events("round_over")[0].scores == {"Ana": 5, "Ben": 5}
    assert table.board.topic == "Jobs"


@pytest.mark.parametrize("command", ["repeat", "scores"])
def test_repeat_and_scores_lead_back_to_the_same_card(command):
    table = seated("B").say(command)
    assert table.said.endswith("Ana. Your letter is B.")
    assert ("Ana has 0 points and Ben has 0." in table.said) == (command == "scores")


def test_a_pause_hides_the_card_and_ignores_answers_until_continue():
    table = seated("B").say("pause")
    assert (table.board.phase, table.board.letter) == ("paused", None)
    assert table.say("banana").events("verdict") == []
    assert table.say("continue").said == "Ana. Your letter is B."


def test_a_spoken_stop_is_checked_first():
    table = seated("B").say("stop").say("no")
    assert table.said == "Ana. Your letter is B."
    with pytest.raises(Stopped):
        table.say("stop").say("yes")


def test_the_host_offers_short_rules_and_waits_until_the_table_is_ready():
    table = fresh(PlayMode(offers=True, teaching=True))
    assert table.said.endswith("Would you like the rules?")
    assert "starts with that letter" in table.say("yes please").said
    assert len(table.said.split()) <= 65  # twenty seconds of speech
    assert table.keep_quiet().say("blue").said.endswith("Ready?")
    assert table.say("pass the crisps").on_the_same_clock
    assert "Your letter is" in table.say("ready").said


def test_every_move_is_saved_before_it_is_announced():
    table = seated("BP").keep_quiet()
    kinds = [type(step) for step in table.latest]
    assert kinds.index(Record) < min(kinds.index(Penalty), kinds.index(Say))


def test_a_seed_deals_the_same_cards():
    deals = [fresh(NO_WAIT, seed=seed).moves[0] for seed in (7, 7, 8)]
    assert deals[0] == deals[1] != deals[2]


@pytest.mark.parametrize("seats", [1, 2, 7, 12])
def test_rules_2_and_12_ten_rounds_fill_the_pad_and_the_lowest_total_wins(seats):
    players = tuple(f"Player {seat}" for seat in range(seats))
    table, random = fresh(NO_WAIT, players, (*USUAL_TOPICS, "sports")), Random(seats)
    while not table.finished:
        if not isinstance(table.question.expected, AnAnswer):
            table.say("yes") if table.question.prompt else table.keep_quiet()
        else:
            table.say(right_answer(table)) if random.random() < 0.8 else table.keep_quiet()
    [result] = [step for step in table.steps if isinstance(step, Result)]
    [ending] = table.events("game_over")
    rounds = [event.scores for event in table.events("round_over")]
    assert [tuple(scores.values()) for scores in rounds] == [row.scores for row in result.pad]
    assert len(rounds) == 10
    assert ending.totals == {name: sum(scores[name] for scores in rounds) for name in players}
    assert {ending.totals[name] for name in ending.winners} == {min(ending.totals.values())}
    assert {event.verdict for event in table.events("verdict")} == {"accept"}
    assert [award.title for award in table.board.awards] == ["Fastest answer", "Rarest answer"]


@pytest.mark.parametrize("words", ["Stop!", "overrule", "undo", "pause", "repeat", "pass"])
def test_the_text_in_a_phones_box_is_an_answer_whatever_it_says(words):
    table = seated("B" + words[0].upper().replace("U", "A"), topics=("things Grandma says",))
    table.say("bless you").tap(1, "answer", words)
    assert table.events("verdict")[-1].player == "Ben"
    assert table.events("overturned") == []


def test_no_player_can_end_the_judges_pause():
    table = seated("BP").say("banana").tap("judge", "pause")
    assert {button.who for button in table.scene.buttons} == {"judge"}


def test_a_human_judge_sees_a_doubted_try_at_once_and_the_player_may_try_again():
    table = seated("BP", judge=Judge(None, None), who_judges="host").say("apple")
    assert (table.on_the_same_clock, table.board.ruling.heard) == (True, "apple")
    assert {b.subject for b in table.scene.buttons if b.command == "disallow"} == {"Ana: apple"}
    assert table.tap("judge", "disallow").on_the_same_clock
    assert table.keep_quiet().events("penalty") == [Penalty("Ana", "wrong")]


@pytest.mark.parametrize(("table_says", "penalties"), [("yes", 0), ("no", 1), (None, 1)])
def test_a_mumble_and_then_silence_is_a_miss_unless_the_table_heard_it(table_says, penalties):
    table = seated("BP").say("banana", "doubtful").keep_quiet()
    assert table.said == "Did Ana answer?"
    table.say(table_says) if table_says else table.keep_quiet()
    assert len(table.events("penalty")) == penalties


@pytest.mark.parametrize(("rounds", "asks"), [(3, False), (12, True)])
def test_a_game_has_the_rounds_that_were_asked_for(rounds, asks):
    table = Table(choose_topics(GameOptions(rounds=rounds), TableTalk(NO_WAIT), JUDGE))
    assert table.finished != asks
    topics = (table.keep_quiet() if asks else table).outcome.topics
    assert (topics[:3], len(set(topics))) == (USUAL_TOPICS[:3], rounds)
