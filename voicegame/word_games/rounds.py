"""The frame of a word game: the welcome, round after round, and the awards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from voicegame.dialogue.commands import Command
from voicegame.dialogue.events import GameOver, RoundOver
from voicegame.dialogue.phrases import joined
from voicegame.dialogue.result import GoodAnswer, Result
from voicegame.dialogue.scene import Button, Scene
from voicegame.dialogue.steps import Conversation, Prepare, Say
from voicegame.dialogue.table_talk import ENOUGH
from voicegame.word_games import lines
from voicegame.word_games.board import Award
from voicegame.word_games.disputes import settle_objection
from voicegame.word_games.match import OBJECTIONS, AnyMatch

LAST_CHALLENGE_SECONDS = 2
TAPPED_CHALLENGE_SECONDS = 4

M = TypeVar("M", bound=AnyMatch)


def welcome(
    match: AnyMatch, greeting: str, rules: str, prompts: Sequence[str], *, resumed: bool
) -> Conversation[None]:
    """`prompts` are the game's own most used lines, to be rendered meanwhile."""
    yield from match.show("ready")
    yield from match.talk.say("Welcome back." if resumed else greeting)
    names = (f"{name}." for name in match.players)
    yield Prepare((*names, *prompts, *lines.TIME_UP, *lines.SAY_AGAIN, *lines.PASSED))
    if not resumed and not match.mode.no_wait:
        yield from match.talk.offer_rules(rules)


def play_rounds(
    match: M,
    first_move: Callable[[M], object],
    play_turn: Callable[[M], Conversation[None]],
    summary: Callable[[M], str],
) -> Conversation[None]:
    """`first_move` begins a round, and `summary` tells the table how one has ended."""
    announced = None  # the round whose topic the table last heard; an overturn may go back one
    while True:
        game = match.game
        if objection := match.talk.take_objection():
            yield from settle_objection(match, objection)
        elif game.over:
            if announced is None or not (yield from _last_challenge(match)):
                return
        elif not game.in_round:
            yield from match.make(first_move(match))
            continue
        elif announced != game.round:
            if (yield from _open_round(match)):
                announced = game.round
        else:
            yield from play_turn(match)
        # An overturn can end a round that was over already, with other scores.
        if match.game.pad != game.pad and not match.game.in_round:
            yield from match.show("round-over")
            yield RoundOver(match.by_name(match.game.pad[-1]))
            yield from match.talk.say(summary(match))


def finish(match: AnyMatch, ending: str) -> Conversation[None]:
    game = match.game
    answers = tuple(
        GoodAnswer(
            match.players[played.seat],
            played.call.answer,
            match.topic_at(played.round).title,
            played.call.seconds,
            played.call.rarity,
        )
        for played in game.played
        if played.call.answer and not played.call.miss
    )
    awards = _awards(answers)
    yield Scene(replace(match.board("game-over"), awards=awards))
    yield GameOver(match.winners, match.by_name(game.totals))
    yield Result(match.players, match.winners, match.pad, answers)
    praise = (f"{award.title}: {award.player}, with {award.detail}." for award in awards)
    yield Say(joined(ending, *praise), "fanfare", interrupted_by=ENOUGH)


def _open_round(match: AnyMatch) -> Conversation[bool]:
    """False if an objection broke in, so that the topic may not have been heard."""
    game, topic = match.game, match.topic
    match.shown_ruling = None
    opening = joined(
        lines.topic(game.round + 1, game.rounds, topic.title),
        "" if topic.knowable or match.options.judge == "host" else lines.TAKE_MY_WORD,
    )
    if match.mode.no_wait:
        yield from match.show("ready")
        yield from match.talk.say(opening)
        return not match.talk.objecting
    about = f"round {game.round}"
    yield from match.show(
        "ready",
        Button("judge", "Ready", Command.READY, about, key="\n", tone="yes"),
        Button(game.turn, "Ready", Command.READY, about, tone="yes"),
    )
    ready = "Press Enter when you're ready." if match.mode.keyboard_only else "Ready?"
    command = yield from match.talk.wait_until_ready(
        f"{opening} {match.player} starts. {ready}", OBJECTIONS
    )
    if command in OBJECTIONS:
        yield from settle_objection(match, command)
    return command not in OBJECTIONS


def _last_challenge(match: AnyMatch) -> Conversation[bool]:
    """No player follows the game's last answer, so it gets a moment of its own."""
    commands = (Command.READY, *OBJECTIONS)
    seconds = TAPPED_CHALLENGE_SECONDS if match.mode.browser else LAST_CHALLENGE_SECONDS
    command = yield from match.talk.wait_for("", commands, seconds, optional=True)
    if command in OBJECTIONS:
        yield from settle_objection(match, command)
    return command in OBJECTIONS


def _awards(answers: Sequence[GoodAnswer]) -> tuple[Award, ...]:
    if not answers:
        return ()
    fastest = min(answers, key=lambda answer: answer.seconds)
    rarest = max(answers, key=lambda answer: answer.rarity)
    return (
        Award(
            "Fastest answer", fastest.player, f"{fastest.answer} in {fastest.seconds:.1f} seconds"
        ),
        Award("Rarest answer", rarest.player, rarest.answer),
    )
