"""The standby conversation, on a real runner with real saves. Only the sound is left out."""

import json
from dataclasses import replace

import pytest

from voicegame.app.flags import Flags
from voicegame.app.loop import Loop
from voicegame.app.runner import GameRunner
from voicegame.app.standby import Standby
from voicegame.dialogue.serving import INVITATION, WAKE_BUTTON
from voicegame.dialogue.setting_up import FORM
from voicegame.dialogue.steps import AnAnswer, Said, Silence
from voicegame.games import GAMES
from voicegame.judge.ruling import Hearing
from voicegame.problem import Problem
from voicegame.saves.games import numbered_files, read_game
from voicegame.saves.settings import Settings, save_settings

SEAT_TWO = ("Ana and Ben", "that's everyone", "yes")
TO_THE_DEAL = ("let's play chatterbox", *SEAT_TWO, "no", "no", "dinosaurs", "yes", "no")
EVERYONE_LEAVES = None


class EndOfScript(BaseException):
    pass


class Family:
    """They give these replies in turn, and a right answer to every card."""

    def __init__(self, replies, judge):
        self.replies = list(replies)
        self.heard = []
        self.question = None
        self._judge = judge
        self._used = {}

    @property
    def shelf_is_waiting(self):
        return self.heard[-1].endswith(INVITATION) and self.question.seconds is None

    def prepare(self, lines):
        pass

    def say(self, say):
        self.heard += [say.text] if say.text else []

    def ask(self, question):
        self.question = question.ask
        self.heard += [question.ask.prompt] if question.ask.prompt else []
        if isinstance(card := question.ask.expected, AnAnswer):
            answer = Hearing(self._judge.example(card.topic, card.letters, self._used))
            self._used[self._judge.rule(card.topic, card.letters, answer, self._used).key] = "Ana"
            return Said(answer)
        return self.keep_listening(question, None)

    def keep_listening(self, question, cue):
        if not self.replies:
            raise EndOfScript
        if self.replies[0] is EVERYONE_LEAVES:
            if question.ask.seconds is not None:
                return Silence()
            self.replies.pop(0)
            return self.keep_listening(question, cue)
        reply = self.replies.pop(0)
        return Said(Hearing(reply)) if isinstance(reply, str) else reply


def serve(*replies, seconds=None):
    runner = GameRunner(Flags(unattended=True, small_board=True))
    family = Family(replies, runner.judge())
    runner.loop = Loop(family, runner.screens, runner.inbox)
    with pytest.raises(EndOfScript):
        Standby(runner, seconds).serve()
    family.scene = runner.screens.scene
    return family


def saved_games():
    return [read_game(path) for path in numbered_files()]


def form(**fields):
    return Said(Hearing(json.dumps(fields)), "judge", button=FORM, typed=True)


def test_other_talk_wakes_nothing_and_stores_nothing(home):
    doubtful = Said(Hearing("let's play", "doubtful"))
    family = serve("play", "let's play outside", "stop", "yes", "don't, let's play", doubtful)
    assert family.heard == [f"Hello. {INVITATION}"]
    assert not list(home.rglob("*"))


@pytest.mark.parametrize(
    ("call", "question"),
    [
        ("Let's play!", "Which game"),
        ("Okay, lets play a game.", "Which game"),
        ("let's play Chattabox", "Who's playing"),
        (Said(Hearing(""), "judge", button=WAKE_BUTTON, typed=True), "Which game"),
    ],
)
def test_a_call_wakes_it(call, question):
    assert serve(call).heard[-1].startswith(question)


def test_talking_over_the_choice_of_game_is_passed_over():
    family = serve("let's play", "what's for tea", "chatterbox or chaos", "the chatter box one")
    assert family.heard[-1].startswith("Who's playing")
    assert not family.replies


def test_a_game_whose_name_is_not_caught_is_chosen_by_yes_or_no():
    family = serve("let's play", "Kate's", Silence(), "no", "yes")
    assert family.heard[-3:-1] == ["Shall we play Chattabox?", "Shall we play CHAOS?"]
    assert family.heard[-1].startswith("Who's playing")


@pytest.mark.parametrize("got_as_far_as", [("let's play",), TO_THE_DEAL[:1], TO_THE_DEAL])
def test_an_empty_room_sends_it_back_to_waiting(got_as_far_as):
    family = serve(*got_as_far_as, EVERYONE_LEAVES)
    assert family.shelf_is_waiting
    assert ("saved" in family.heard[-1]) == (got_as_far_as == TO_THE_DEAL)


def test_a_game_left_unfinished_is_offered_after_a_restart():
    serve(*TO_THE_DEAL, "ready", "stop", "yes")
    family = serve("let's play", "yes")
    assert family.heard[1] == "We didn't finish Chattabox with Ana and Ben. Shall we carry on?"
    assert family.heard[-1].startswith("Round 2.")
    assert len(saved_games()) == 1


def test_a_game_that_was_passed_over_is_kept_but_not_offered_again():
    serve(*TO_THE_DEAL, "stop", "yes")
    assert serve("let's play", "no").heard[-1].startswith("Which game")
    assert "finish" not in " ".join(serve("let's play chaos").heard)
    serve(form(players=["Cy"], topics=["animals"]), "no", "ready", EVERYONE_LEAVES)
    assert serve("let's play").heard[-1].startswith("Which game")
    assert [bool(game.result) for game in saved_games()] == [False, True]


def test_playing_again_keeps_the_table_and_deals_afresh():
    one_game = ("no", "ready", "ready")
    family = serve(form(players=["Cy"], topics=["animals"]), *one_game, "yes", *one_game[:1])
    first, second = (game.options for game in saved_games())
    assert "Shall we play again?" in family.heard
    assert (second.players, second.topics) == (("Cy",), ("animals",))
    assert second.seed != first.seed


def test_a_bad_form_is_refused_on_the_page_and_waiting_goes_on():
    family = serve(form(players=["Ana", "ana"]))
    assert "Two players are called" in family.scene.board.problem
    assert family.shelf_is_waiting


@pytest.mark.parametrize(("flag", "seconds"), [(None, 4), (7, 7)])
def test_clocks_are_remembered_for_those_who_are_playing(flag, seconds):
    save_settings(Settings(seconds=4, player_seconds=(("Ana", 9), ("Cy", 8))))
    serve(*TO_THE_DEAL, seconds=flag)
    [game] = saved_games()
    assert (game.options.seconds, game.options.player_seconds) == (seconds, {"Ana": 9})


@pytest.mark.parametrize(
    ("names", "bots", "variants"), [("Ana", 1, ()), ("Ana, Ben, Cy, Di and Ed", 0, ("mass",))]
)
def test_chaos_is_fitted_to_the_table(names, bots, variants):
    family = serve("let's play chaos", names, "that's everyone", "yes", EVERYONE_LEAVES)
    [options] = (game.options for game in saved_games())
    assert (options.game, options.bots, options.variants) == ("chaos", bots, variants)
    assert family.shelf_is_waiting


@pytest.mark.parametrize(
    ("error", "news"),
    [(Problem("That list is empty."), "That list is empty."), (KeyError(7), "Sorry, something")],
)
def test_a_failed_game_does_not_end_the_service(error, news, home, monkeypatch):
    def fail(*_):
        raise error

    monkeypatch.setitem(GAMES, "chattabox", replace(GAMES["chattabox"], host=fail))
    family = serve(*TO_THE_DEAL[:-1], "let's play")
    assert family.heard[-2].startswith(news)
    assert family.heard[-1].startswith("Which game")
    assert (home / "last-error.txt").exists() == isinstance(error, KeyError)


def test_a_damaged_save_is_no_bar_to_a_new_game(capsys):
    serve(*TO_THE_DEAL, "stop", "yes")
    numbered_files()[0].write_text("not a game" * 100)
    assert serve("let's play").heard[-1].startswith("Which game")
    assert "damaged" in capsys.readouterr().err
