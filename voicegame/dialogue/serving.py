"""The host on standby: waiting to be called, and what it asks before and after a game."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from voicegame.dialogue.commands import Command
from voicegame.dialogue.game import Game, Games
from voicegame.dialogue.gathering import gather
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.phrases import command_of, listed, words_of
from voicegame.dialogue.roll_call import REPLY_SECONDS
from voicegame.dialogue.scene import Button, Scene
from voicegame.dialogue.setting_up import ANOTHER_GAME, ANOTHER_GAME_SECONDS, FORM, read_form
from voicegame.dialogue.steps import Ask, Conversation, KeepListening, OneOf, Said, Say, Stopped
from voicegame.dialogue.table_talk import TableTalk
from voicegame.judge.judge import Judge
from voicegame.problem import Problem

# What woke the host: a filled-in form, a game by its name, or only "let's play".
Call: TypeAlias = GameOptions | Game | None

WAKE_BUTTON = Button("judge", "Set up by voice", Command.PLAY)

# The phrase never comes last, where its echo could wake the host.
INVITATION = "Say let's play, whenever you want a game."


def wait_to_be_called(
    games: Games, form: Lobby, check: Callable[[GameOptions], None]
) -> Conversation[Call]:
    """Silent for as long as it takes. `form` is what a browser may start a game from instead."""
    assert form.options is not None
    lobby, names = replace(form, question=INVITATION), _by_spoken_name(games)
    phrases = ("let's play", "let's play a game", *(f"let's play {name}" for name in names))
    # Nothing else may follow, or "let's play outside" would start a game.
    call = rf"(?:(?:okay|ok|hey|right|so) )?let'?s play(?: a game| ({'|'.join(names)}))?"
    yield Scene(lobby, (FORM, WAKE_BUTTON))
    reply = yield Ask("", OneOf(phrases), None)
    while True:
        if isinstance(reply, Said) and reply.button == FORM:
            try:
                options = read_form(games, reply.hearing.text, form.options)
                check(options)
            except Problem as problem:
                yield Scene(replace(lobby, problem=str(problem)), (FORM, WAKE_BUTTON))
            else:
                return options
        elif command_of(reply) == Command.PLAY:
            yield Say(cue="chime")
            return None
        elif waking := re.fullmatch(call, words_of(reply)):
            yield Say(cue="chime")
            return names.get(waking[1])
        reply = yield KeepListening()


def offer_to_resume(
    talk: TableTalk, call: Call, game: Game, unfinished: GameOptions
) -> Conversation[bool]:
    if call not in (None, game):
        return False
    company = f" with {listed(unfinished.players)}" if unfinished.players else ""
    question = f"We didn't finish {game.title}{company}. Shall we carry on?"
    yield from talk.show(Scene(Lobby(unfinished.players, question)))
    for asking in (question, "Carry on with that game? Yes or no."):
        if (answer := (yield from talk.yes_or_no(asking, REPLY_SECONDS))) is not None:
            return answer
    raise Stopped


def set_up(
    games: Games,
    talk: TableTalk,
    call: Call,
    judge: Judge,
    last_time: Callable[[Game], GameOptions],
) -> Conversation[GameOptions]:
    """Ask for what the call left open. `last_time` gives the last table and its clocks."""
    if isinstance(call, GameOptions):
        return call
    game = call or (yield from _choose_game(games, talk))
    usual = last_time(game)
    blank = GameOptions(game.name, seed=usual.seed, seconds=usual.seconds)
    options = yield from gather(game, blank, talk, judge, usual.players)
    clocks = {name: own for name, own in usual.player_seconds.items() if name in options.players}
    return replace(options, player_seconds=clocks)


def offer_to_play_again(talk: TableTalk, ending: Scene) -> Conversation[bool]:
    yield from talk.show(replace(ending, buttons=(), secrets={}))
    return bool((yield from talk.yes_or_no(ANOTHER_GAME, ANOTHER_GAME_SECONDS)))


def invite(news: str) -> Conversation[None]:
    yield Say(f"{news} {INVITATION}")


def _by_spoken_name(games: Games) -> dict[str, Game]:
    return {name: game for game in games.values() for name in game.spoken_names}


def _choose_game(games: Games, talk: TableTalk) -> Conversation[Game]:
    names = _by_spoken_name(games)
    question = f"Which game: {listed([game.title.strip('!') for game in games.values()], 'or')}?"
    hint = f"Which game, {listed([game.spoken_names[0].title() for game in games.values()], 'or')}?"
    buttons = tuple(Button("judge", game.title, game.name) for game in games.values())
    yield from talk.show(Scene(Lobby((), question), buttons))
    reply = yield from talk.ask(Ask(question, OneOf(tuple(names), hint), REPLY_SECONDS))
    while isinstance(reply, Said):
        if reply.button in buttons:
            return games[reply.button.command]
        said = re.findall(rf"\b(?:{'|'.join(names)})\b", words_of(reply))
        if len({names[name].name for name in said}) == 1:
            return names[said[0]]
        reply = yield from talk.keep_listening()
    for game in games.values():  # yes and no are easier to hear
        answer = yield from talk.yes_or_no(f"Shall we play {game.title.strip('!')}?", REPLY_SECONDS)
        if answer:
            return game
        if answer is None:
            break
    raise Stopped
