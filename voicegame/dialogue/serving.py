"""The host on standby: waiting to be called, and what it asks before and after a game."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Literal, TypeAlias

from voicegame.dialogue.boards import Lobby
from voicegame.dialogue.gathering import REPLY_SECONDS, gather
from voicegame.dialogue.options import Game, GameOptions
from voicegame.dialogue.phrases import listed, words_of
from voicegame.dialogue.scene import Board, Button, Scene
from voicegame.dialogue.setting_up import FORM, read_form
from voicegame.dialogue.steps import Ask, Conversation, KeepListening, OneOf, Said, Say, Stopped
from voicegame.dialogue.table_talk import TableTalk
from voicegame.judge.judge import Judge
from voicegame.problem import Problem

# What woke the host: a filled-in form, the name of a game, or only "let's play".
Call: TypeAlias = GameOptions | Game | Literal["any"]

TITLES: dict[Game, str] = {"chattabox": "Chattabox", "chaos": "CHAOS!"}
# A recogniser knows only the ordinary spellings of the first.
NAMES: dict[str, Game] = {
    "chatterbox": "chattabox",
    "chattabox": "chattabox",
    "chatter box": "chattabox",
    "chaos": "chaos",
}
GAME_NAME = "|".join(NAMES)
GAMES_HINT = "Which game, Chatterbox or Chaos?"

WAKE_PHRASES = OneOf(("let's play", "let's play a game", *(f"let's play {name}" for name in NAMES)))
# Nothing else may follow, or "let's play outside" would start a game.
WAKING = re.compile(rf"(?:(?:okay|ok|hey|right|so) )?let'?s play(?: a game| ({GAME_NAME}))?")
WAKE_BUTTON = Button("judge", "Set up by voice", "let's play")

# The phrase never comes last, where its echo could wake the host.
INVITATION = "Say let's play, whenever you want a game."
PLAY_AGAIN_SECONDS = 20


def wait_to_be_called(form: Lobby, check: Callable[[GameOptions], None]) -> Conversation[Call]:
    """Silent for as long as it takes. `form` is what a browser may start a game from instead."""
    assert form.options is not None
    lobby = replace(form, question=INVITATION)
    yield Scene(lobby, (FORM, WAKE_BUTTON))
    reply = yield Ask("", WAKE_PHRASES, None)
    while True:
        if isinstance(reply, Said) and reply.button == FORM:
            try:
                options = read_form(reply.hearing.text, form.options)
                check(options)
            except Problem as problem:
                yield Scene(replace(lobby, problem=str(problem)), (FORM, WAKE_BUTTON))
            else:
                return options
        elif waking := WAKING.fullmatch(words_of(reply)):
            yield Say(cue="chime")
            return NAMES[waking[1]] if waking[1] else "any"
        reply = yield KeepListening()


def offer_to_resume(talk: TableTalk, call: Call, unfinished: GameOptions) -> Conversation[bool]:
    if call not in ("any", unfinished.game):
        return False
    company = f" with {listed(unfinished.players)}" if unfinished.players else ""
    question = f"We didn't finish {TITLES[unfinished.game]}{company}. Shall we carry on?"
    yield from talk.show(Scene(Lobby(unfinished.players, question)))
    for asking in (question, "Carry on with that game? Yes or no."):
        if (answer := (yield from talk.yes_or_no(asking, REPLY_SECONDS))) is not None:
            return answer
    raise Stopped


def set_up(
    talk: TableTalk, call: Call, judge: Judge, usual: GameOptions
) -> Conversation[GameOptions]:
    """Ask for what the call left open. `usual` holds the last table and its clocks."""
    if isinstance(call, GameOptions):
        return call
    game = (yield from _choose_game(talk)) if call == "any" else call
    blank = GameOptions(game, seed=usual.seed, seconds=usual.seconds)
    options = yield from gather(blank, talk, judge, usual.players)
    clocks = {name: own for name, own in usual.player_seconds.items() if name in options.players}
    return replace(options, player_seconds=clocks)


def offer_to_play_again(talk: TableTalk, ending: Board) -> Conversation[bool]:
    yield from talk.show(Scene(ending))
    return bool((yield from talk.yes_or_no("Shall we play again?", PLAY_AGAIN_SECONDS)))


def invite(news: str) -> Conversation[None]:
    yield Say(f"{news} {INVITATION}")


def _choose_game(talk: TableTalk) -> Conversation[Game]:
    question = f"Which game: {' or '.join(title.strip('!') for title in TITLES.values())}?"
    buttons = tuple(Button("judge", title, game) for game, title in TITLES.items())
    yield from talk.show(Scene(Lobby((), question), buttons))
    reply = yield from talk.ask(Ask(question, OneOf(tuple(NAMES), GAMES_HINT), REPLY_SECONDS))
    while isinstance(reply, Said):
        named = {NAMES[name] for name in re.findall(rf"\b(?:{GAME_NAME})\b", words_of(reply))}
        if len(named) == 1:
            return named.pop()
        reply = yield from talk.keep_listening()
    for game, title in TITLES.items():  # yes and no are easier to hear
        answer = yield from talk.yes_or_no(f"Shall we play {title.strip('!')}?", REPLY_SECONDS)
        if answer:
            return game
        if answer is None:
            break
    raise Stopped
