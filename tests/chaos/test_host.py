"""The conversation: pauses, phones, peeking, open hands and the end of the game."""

from dataclasses import replace
from random import Random

import pytest

from tests.chaos.arranging import (
    ANA,
    BEN,
    CLEO,
    NAMES,
    after,
    arranged,
    hosted,
    random_states,
    stacked_deal,
)
from tests.table import Table
from voicegame.dialogue.events import MoveMade
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.result import Result
from voicegame.dialogue.steps import Ask, Record, Said, Say, Stopped
from voicegame.games.chaos import lines
from voicegame.games.chaos.game import host_chaos
from voicegame.games.chaos.menus import menu_for
from voicegame.games.chaos.refusals import NOT_TAKEN
from voicegame.games.chaos.rules.cards import ACTIONS, DECK
from voicegame.games.chaos.rules.game import apply
from voicegame.games.chaos.rules.legal import legal_moves, ways_to_play
from voicegame.games.chaos.rules.moves import Choose, Draw, OpenHands, Play, Proceed
from voicegame.games.chaos.rules.setup import Setup
from voicegame.games.chaos.rules.view import public_view, seat_view
from voicegame.games.chaos.seating import players_of, replay_chaos
from voicegame.games.chaos.understanding import Ear
from voicegame.judge.ruling import Hearing

TWO = GameOptions("chaos", ("Ana", "Ben"))


def labels(table, seat):
    return [button.label for button in table.scene.buttons if button.who == seat]


def test_a_card_waits_two_seconds_and_a_winning_card_five():
    table = hosted(arranged("C", "trade")).say("play the C")
    assert (table.said, table.question.seconds) == ("Ana plays the C.", 2)
    assert (table.board.phase, table.board.places[ANA].table) == ("pause", ())
    assert table.keep_quiet().board.places[ANA].table == ("C",)
    table = hosted(arranged("C", "trade", tables=["H A O S !"])).say("play the C")
    assert (table.question.seconds, table.board.winning) == (5, True)


def test_the_pause_is_skipped_only_when_the_room_can_see_that_nobody_has_a_not():
    assert hosted(arranged("C", "H")).type("play C").board.phase == "turn"
    all_gone = arranged("C", "trade", discards="not " * 6)
    assert hosted(all_gone).type("play C").board.phase == "turn"
    assert hosted(arranged("C", "trade")).type("play C").board.phase == "pause"


def test_a_misheard_move_can_be_undone_in_the_pause():
    table = hosted(arranged("C H", "A")).say("play the C").say("undo")
    assert table.said.startswith("Ana takes that back. Ana's turn.")
    assert [face.title for face in table.scene.secrets[ANA].cards] == ["C", "H"]


def test_not_is_called_out_of_turn_and_answered():
    table = hosted(arranged("C not", "not trade")).say("play the C").say("Ben says not")
    assert table.said == "Ben says NOT!"
    assert [each.card.title for each in table.board.in_play] == ["C", "NOT!"]
    assert (
        table.say("not").keep_quiet().said
        == "Ben's NOT is cancelled. Now that's chaos! Back to Ana's C."
    )
    assert table.keep_quiet().board.places[ANA].table == ("C",)


def test_of_two_nots_at_once_the_second_is_stale_and_kept():
    table = hosted(arranged("C", "not", "not", tables=["H"]), phones=True).tap(ANA, "C")
    waiting = [button for button in table.scene.buttons if button.who == CLEO]
    table.tap(BEN, "not")
    assert len(waiting) == 2
    assert not set(waiting) & set(table.scene.buttons)
    assert table.scene.secrets[CLEO].cards[0].title == "NOT!"


def test_chatter_does_not_lengthen_the_pause():
    table = hosted(arranged("C", "not")).say("play the C").say("that's not fair")
    assert table.on_the_same_clock


def test_a_computer_says_not_only_after_people_have_had_the_whole_pause():
    state = arranged("C", "trade", "not", tables=["H A O S !"])
    table = hosted(state, bots=1).type("play C")
    assert table.moves == [Play(ANA, "C", ANA)]
    assert table.keep_quiet().moves[1].seat == CLEO


@pytest.mark.parametrize("card", ACTIONS)
def test_each_action_card_is_read_aloud_and_carried_through(card):
    state = arranged(f"C H A {card}", "O S S trade", tables=["C", "H"], discards="A")
    table = hosted(state, phones=True)
    table.tap(ANA, "not-table" if card == "not" else table.scene.secrets[ANA].cards[-1].name)
    while not table.moves:
        table.tap(ANA, labels(table, ANA)[0])
    assert table.moves[0] in ways_to_play(public_view(state), ANA, card)
    assert table.said.startswith(f"Ana plays {DECK[card].family.rstrip('!')}, to ")
    while table.board.phase != "turn":
        if (seat := table.board.waiting_for) is None:
            table.keep_quiet()
        else:
            table.tap(seat, next(b.command for b in table.scene.buttons if b.who == seat))
    assert table.board.top_discard.title == DECK[card].family


def test_every_legal_move_can_be_reached_by_taps():
    def reached(view, draft):
        found = set()
        for button, left in menu_for(view, NAMES, draft, 0, 0).buttons.items():
            assert button.who == view.seat
            found |= set(left) if len(left) <= 1 else reached(view, left)
        return found

    for state in random_states(Setup(4, partners=True), seed=3):
        for seat in range(4):
            view = seat_view(state, seat)
            assert reached(view, []) == set(legal_moves(view))


def test_a_phone_is_asked_to_choose_and_may_go_back():
    table = hosted(arranged("steal-table", "trade", tables=["", "C H"]), phones=True)
    table.tap(ANA, "STEAL from a table")
    assert labels(table, ANA) == ["Steal Ben's C", "Steal Ben's H", "Back"]
    assert (table.said, table.on_the_same_clock) == ("", True)
    assert labels(table.tap(ANA, "back"), ANA) == ["Draw", "STEAL from a table"]


def test_a_not_being_aimed_at_a_table_lasts_until_its_targets_change_or_its_turn_comes():
    def aiming():
        state = arranged("C", "O", "not", tables=["H A"])
        return hosted(state, phones=True).tap(CLEO, "not-table")

    table = aiming()
    aimed = next(button for button in table.scene.buttons if button.label == "Not Ana's H")
    assert aimed in table.tap(ANA, "draw").scene.buttons
    assert labels(table.tap(BEN, "draw"), CLEO) == ["Draw", "Aim a NOT!"]
    assert labels(aiming().tap(ANA, "C").keep_quiet(), CLEO) == ["Aim a NOT!"]


def test_a_not_that_would_hurt_its_own_player_asks_first():
    table = hosted(arranged("C not", "trade", tables=["H"]), phones=True).tap(ANA, "not-table")
    assert (labels(table, ANA), table.moves) == (["Throw away your own H", "Back"], [])
    assert labels(table.tap(ANA, "back").tap(ANA, "C"), ANA) == ["Aim a NOT!", "Undo"]
    assert "Cancel your own card" in labels(table.tap(ANA, "not-table"), ANA)


@pytest.mark.parametrize("line", ["play the H", "Ben draws", "steal Zed's O", "wibble"])
def test_a_bad_move_changes_nothing_and_gets_another_try(line):
    table = hosted(arranged("C trade", "H"))
    before = table.board
    table.type(line)
    assert (table.board, table.moves) == (before, [])
    assert table.said
    assert table.type("draw").moves == [Draw(ANA)]


def test_the_reason_that_the_room_may_not_know_goes_to_the_player_alone():
    table = hosted(arranged("C", "H"), phones=True).say("play the H")
    assert table.said == NOT_TAKEN
    assert [hand.note for hand in table.scene.secrets.values()] == ["You have no H to use.", ""]


def test_questions_are_answered():
    table = hosted(arranged("C trade", "H", tables=["C H A O S", "WILD"], discards="O trade"))
    assert table.say("what's on the table?").said == (
        "Ana has C, H, A, O and S, and needs exclamation mark. Ben has WILD."
    )
    assert table.say("what can I do?").said.startswith("Draw a card, or play one that you hold.")
    assert "The letters are O." in table.say("what's in the discards").said
    assert table.say("what does trade do").said.startswith("TRADE: Swap one")
    assert table.say("whose turn is it").said == "It's Ana's turn."
    assert table.say("how do you play").said == lines.RULES
    assert not table.moves


def test_the_rules_are_offered_and_take_half_a_minute():
    table = Table(host_chaos(TWO, PlayMode(), []))
    assert table.say("yes").said == lines.RULES
    assert len(lines.RULES.split()) <= 80  # at the usual 160 words a minute


def test_with_no_phones_each_player_peeks_after_the_deal():
    table = Table(host_chaos(TWO, PlayMode(), [])).say("no")
    for seat, name in enumerate(TWO.players):
        assert f"Everyone but {name}, look away" in table.said
        assert table.scene.peeking is None
        assert table.say("ready").scene.peeking == seat
        table.say("done")
    assert (table.scene.peeking, table.board.phase) == (None, "turn")


def test_a_move_spoken_over_a_hand_on_show_hides_it_and_is_made():
    table = Table(host_chaos(TWO, PlayMode(), [])).say("no").say("ready")
    assert table.say("what a terrible hand").scene.peeking == ANA
    assert table.keep_quiet().said.startswith("Still looking?")
    assert table.say("draw a card").scene.peeking is None
    assert isinstance(table.moves[-1], Draw)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("is it my go yet?", "It's Ana's turn."),
        ("how many cards has Ben got", "Ana holds 1 card."),
        ("hang on a minute", "Paused."),
    ],
)
def test_table_talk_is_understood_as_in_any_game(question, answer):
    assert hosted(arranged("C", "trade")).say(question).said.startswith(answer)


@pytest.mark.parametrize("cry", ["Wait, not!", "hang on, Ben says not"])
def test_a_cry_of_wait_before_a_move_is_no_pause(cry):
    table = hosted(arranged("C", "not")).say("play the C").say(cry)
    assert Play(BEN, "not") in table.moves


def test_calling_to_a_player_named_not_plays_no_card():
    announced = apply(arranged("C", "not"), Play(ANA, "C", ANA))
    ear = Ear(public_view(announced), ("Ana", "Not"), 2)
    assert ear.understand(Said(Hearing("Not!"))) is None
    assert ear.understand(Said(Hearing("Not says not"))) == Play(BEN, "not")


def test_a_spoken_peek_waits_for_a_second_word_and_ends_with_the_move():
    table = hosted(arranged("C", "trade")).say("Ben peeks")
    assert (table.said, table.scene.peeking) == ("Everyone but Ben, look away. Ready?", None)
    assert table.say("yes").scene.peeking == BEN
    assert table.say("hide").scene.peeking is None
    assert table.type("peek").scene.peeking == ANA
    assert table.say("play the C").scene.peeking is None


def test_the_keyboard_has_the_moves_of_whoever_is_peeking():
    table = hosted(arranged("C", "trade"))
    assert "Play the C" not in labels(table, "room")
    assert table.tap("room", "peek").tap("room", "C").moves == [Play(ANA, "C", ANA)]


def test_someone_who_draws_while_peeking_sees_the_card():
    table = hosted(arranged("C", "trade", top="S")).type("peek").type("draw")
    assert (table.scene.peeking, table.scene.secrets[ANA].seen[0].title) == (ANA, "S")
    assert table.keep_quiet().scene.peeking is None


def test_a_lone_player_always_sees_their_hand_but_never_the_computers():
    table = hosted(arranged("C", "trade"), bots=1)
    assert (table.scene.peeking, list(table.scene.secrets)) == (ANA, [ANA])
    assert "keeps its cards" in table.type("Robot peeks").said


def test_a_secret_choice_is_made_aloud_by_number():
    state = after(arranged("look-pile", "", top="C H A"), Play(ANA, "look-pile"))
    table = hosted(state)
    second = table.scene.secrets[ANA].numbered[1].title
    assert table.say("number two").said == "Number 2?"
    assert table.say("yes").said.startswith("Ana keeps a card.")
    assert table.moves == [Choose(ANA, second)]


def test_with_only_a_speaker_the_hands_are_open_and_named_so():
    table = Table(host_chaos(TWO, PlayMode(no_wait=True, screen=False), []))
    [deal] = table.moves
    assert deal.open_hands
    assert not any(DECK[card].needs_secrets for card in deal.cards)
    assert "open-hands game" in table.said
    assert all(f"{name} holds" in table.said for name in TWO.players)


def test_with_no_screen_a_busy_room_is_reminded_and_an_empty_one_is_left():
    table = hosted(arranged("C", "H", open_hands=True), screen=False)
    assert table.keep_quiet().said == "Ana's turn. If you're stuck, ask: what can I do?"
    assert table.say("who wants some tea").keep_quiet().said == "Ana's turn."
    with pytest.raises(Stopped):
        table.keep_quiet()


def test_hidden_hands_resumed_on_a_speaker_are_opened_only_by_consent():
    deal = stacked_deal("C H A O S", "C H A O not")
    asking = Table(host_chaos(TWO, PlayMode(screen=False), [deal]))
    assert "holds" not in asking.said
    assert asking.say("yes").moves == [OpenHands()]
    assert "Ana holds C, H, A, O and S." in asking.said
    with pytest.raises(Stopped):
        Table(host_chaos(TWO, PlayMode(screen=False), [deal])).say("no")


def test_the_end_of_the_game():
    table = hosted(arranged("!", "H", tables=["C H A O WILD", "C !"])).type("play !")
    [over] = table.events("game_over")
    assert (over.winners, over.totals) == (("Ana",), {"Ana": 7, "Ben": 1})
    assert over.tables == {"Ana": ("C", "H", "A", "O", "!", "WILD"), "Ben": ("C", "!")}
    assert (table.finished, table.board.winners, table.cues) == (True, ("Ana",), ["fanfare"])
    assert table.board.places[ANA].missing == ()


def test_a_tournament_waits_between_hands():
    state = arranged("!", "H", tables=["C H A O S"], tournament=True)
    table = hosted(state, no_wait=False, phones=True).say("no").type("play !")
    assert "Ana wins the hand! Ana has 7 points and Ben has 0." in table.said
    assert table.board.phase == "hand-over"
    assert table.tap(BEN, "ready").board.hand_number == 2


SELF_PLAY = GameOptions("chaos", bots=4, seed=1, variants=("partners", "tournament"))


def test_computers_play_alone_with_no_pauses_and_each_move_is_saved_before_it_is_told():
    table = Table(host_chaos(SELF_PLAY, PlayMode(typed=True), []))
    assert table.finished
    assert not any(isinstance(step, Ask) for step in table.steps)
    saved, told = [], 0
    for step in table.steps:
        if isinstance(step, Record):
            saved.append(step.move)
        elif isinstance(step, MoveMade | Say) and " plays " in step.text:
            told += 1
            assert isinstance(saved[-1], Play)
    [result] = [step for step in table.steps if isinstance(step, Result)]
    assert told > 20
    assert len(result.winners) == 2
    assert len(result.pad) == len(table.events("round_over")) > 1


def test_a_game_resumed_at_any_move_ends_the_same():
    options = replace(SELF_PLAY, bots=2, variants=())
    whole = Table(host_chaos(options, PlayMode(typed=True), [])).moves
    for cut in Random(0).sample(range(1, len(whole) + 1), 6):
        rest = Table(host_chaos(options, PlayMode(typed=True), whole[:cut])).moves
        assert whole[:cut] + rest == whole


def test_moves_that_make_no_game_are_refused():
    deal = stacked_deal("C H A O S", "C H A O not")
    for moves in ([Draw(ANA)], [deal, Draw(BEN)], [deal, Proceed()], [deal, Draw(9)], [deal, deal]):
        with pytest.raises(ValueError, match="not a legal game"):
            replay_chaos(TWO, moves)


def test_a_computer_never_shares_a_persons_name():
    assert players_of(GameOptions("chaos", ("robot",), bots=2)) == ("robot", "Gizmo", "Pixel")
