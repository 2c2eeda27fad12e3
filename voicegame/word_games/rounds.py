"""The frame of a word game: the welcome, and round after round."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from voicegame.dialogue.commands import Command
from voicegame.dialogue.events import RoundOver
from voicegame.dialogue.phrases import joined
from voicegame.dialogue.scene import Button
from voicegame.dialogue.steps import Conversation, Prepare
from voicegame.dialogue.teaching import explain
from voicegame.word_games import lines
from voicegame.word_games.disputes import settle_objection
from voicegame.word_games.match import OBJECTIONS, AnyMatch
from voicegame.word_games.practice import practise
from voicegame.word_games.rules import NewTopic
from voicegame.word_games.topics import drawn

LAST_CHALLENGE_SECONDS = 2
TAPPED_CHALLENGE_SECONDS = 4

M = TypeVar("M", bound=AnyMatch)


@dataclass(frozen=True)
class Introduction:
    greeting: str
    aim: str  # enough of the rules to play one turn
    practice_prompt: str
    practice_letters: str
    prompts: Sequence[str]  # the game's own most used lines, to be rendered meanwhile


def welcome(match: AnyMatch, words: Introduction, *, resumed: bool) -> Conversation[None]:
    talk = match.talk
    yield from match.show("ready")
    yield from talk.say(lines.WELCOME_BACK if resumed else words.greeting, "opening")
    yield Prepare((*(f"{name}." for name in match.players), *words.prompts, *lines.SAY_AGAIN))
    if not resumed and (yield from explain(talk, match.patter, words.aim, match.rules())):
        yield from practise(match, words.practice_prompt, words.practice_letters)


def play_rounds(
    match: M,
    first_move: Callable[[M], object],
    introduction: Callable[[M], str],
    play_turn: Callable[[M], Conversation[None]],
    summary: Callable[[M], str],
) -> Conversation[None]:
    """`first_move` begins a round. `introduction` follows its topic, and `summary` ends it."""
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
            if (yield from _open_round(match, introduction)):
                announced = game.round
        else:
            yield from play_turn(match)
        # An overturn can end a round that was over already, with other scores.
        if match.game.pad != game.pad and not match.game.in_round:
            yield from match.show("round-over")
            yield RoundOver(match.by_name(match.game.pad[-1]))
            yield from match.talk.say(joined(summary(match), _tip(match)), "round-won")


def _open_round(match: M, introduction: Callable[[M], str]) -> Conversation[bool]:
    """False if an objection broke in, so that the topic may not have been heard."""
    game, patter = match.game, match.patter
    match.shown_ruling = None
    patter.new_round()
    title = match.topic.title
    opening = joined(
        patter.any_of(lines.FINAL_ROUND)
        if game.round + 1 == game.rounds > 1
        else patter.vary(lines.ROUND, number=game.round + 1, rounds=game.rounds),
        patter.once(lines.FIRST_TOPIC, topic=title) or f"{title}.",
    )
    if match.mode.no_wait:
        yield from match.show("ready")
        yield from match.talk.say(joined(opening, _caveat(match), introduction(match)))
        return not match.talk.objecting
    while True:
        ready = lines.READY_AT_A_KEYBOARD if match.mode.keyboard_only else lines.READY
        prompt = joined(opening, _caveat(match), introduction(match), patter.vary(ready))
        command = yield from _wait_until_ready(match, prompt)
        if command != Command.NEXT_TOPIC:
            break
        opening = yield from change_topic(match)
    if command in OBJECTIONS:
        yield from settle_objection(match, command)
    return command not in OBJECTIONS


def _wait_until_ready(match: AnyMatch, prompt: str) -> Conversation[str]:
    about = f"round {match.game.round}"
    yield from match.show(
        "ready",
        Button("judge", "Ready", Command.READY, about, key="\n", tone="yes"),
        Button(match.game.turn, "Ready", Command.READY, about, tone="yes"),
        Button("judge", "Change topic", Command.NEXT_TOPIC, match.this_turn, key="t"),
    )
    return (yield from match.talk.wait_until_ready(prompt, (Command.NEXT_TOPIC, *OBJECTIONS)))


def change_topic(match: AnyMatch) -> Conversation[str]:
    """Returns the words that announce it."""
    others = drawn(match.judge, match.options.seed, match.mode.memory, match.topics_offered)
    if not others:
        return lines.NO_OTHER_TOPIC
    yield from match.make(NewTopic(match.game.round, others[0]))
    match.judge.warm_up(match.topic)
    return match.patter.vary(lines.NEW_TOPIC, topic=match.topic.title)


def _caveat(match: AnyMatch) -> str:
    can_judge = match.topic.knowable or match.options.judge == "host"
    return "" if can_judge else match.patter.aside(lines.TAKE_MY_WORD)


def _tip(match: AnyMatch) -> str:
    """One in each break between rounds."""
    tips = (lines.CAN_OBJECT, lines.CAN_ASK, *(() if match.mode.no_wait else (lines.CAN_SKIP,)))
    return "" if match.game.over else next(filter(None, map(match.patter.lesson, tips)), "")


def who_starts(match: AnyMatch) -> str:
    """Only as a lesson, since the first turn says so soon enough."""
    return match.patter.lesson(lines.CLOCKWISE, name=match.player)


def on_names(match: AnyMatch, rule: str) -> str:
    """The game's rule for a person's letter, before the first topic that has people in it."""
    articles = lines.ARTICLES[match.options.strict_articles]
    return match.patter.lesson(joined(rule, articles)) if match.topic.has_people else ""


def _last_challenge(match: AnyMatch) -> Conversation[bool]:
    """No player follows the game's last answer, so it gets a moment of its own."""
    commands = (Command.READY, *OBJECTIONS)
    seconds = TAPPED_CHALLENGE_SECONDS if match.mode.browser else LAST_CHALLENGE_SECONDS
    command = yield from match.talk.wait_for("", commands, seconds, optional=True)
    if command in OBJECTIONS:
        yield from settle_objection(match, command)
    return command in OBJECTIONS
