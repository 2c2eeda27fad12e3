"""A whole game of Chattabox, from the welcome to the awards."""

from collections.abc import Sequence
from random import Random

from voicegame.dialogue.events import GameOver, RoundOver
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.phrases import NO, READY, YES, counted, joined
from voicegame.dialogue.result import GoodAnswer, Result
from voicegame.dialogue.scene import Button, Scene
from voicegame.dialogue.steps import Ask, Conversation, OneOf, Prepare, Say, Stopped
from voicegame.games.chattabox import lines
from voicegame.games.chattabox.card import play_card
from voicegame.games.chattabox.disputes import settle_objection
from voicegame.games.chattabox.match import OBJECTIONS, ChattaboxMatch
from voicegame.games.chattabox.rules import DECK, AbandonRound, Move, shuffle
from voicegame.judge.judge import Judge
from voicegame.word_games.board import Award

LAST_CHALLENGE_SECONDS = 2


def host_chattabox(
    options: GameOptions, mode: PlayMode, moves: Sequence[Move], judge: Judge
) -> Conversation[None]:
    match = ChattaboxMatch(options, mode, moves, judge)
    yield from match.show("ready")
    if moves:
        yield Say("Welcome back.")
    else:
        yield Say(match.vary(lines.WELCOME))
    yield Prepare(_stock_lines(options.players))
    if not moves and not mode.no_wait:
        yield from match.talk.offer_rules(lines.rules(options.seconds))

    announced = None  # the round whose topic the table last heard; an overturn may go back one
    while True:
        game = match.game
        if game.over:
            if announced is None or not (yield from _last_challenge(match)):
                break
        elif not game.in_round:
            yield from match.make(shuffle(game, Random(f"{options.seed} {game.round}")))
            continue
        elif announced != game.round:
            announced = game.round
            yield from _open_round(match)
        else:
            yield from play_card(match)
            if match.game.stalled and len(match.game.played) > len(game.played):
                yield from _ask_whether_to_go_on(match)
        if len(match.game.pad) > len(game.pad):
            yield from _close_round(match)
    yield from _finish(match)


def _stock_lines(players: Sequence[str]) -> tuple[str, ...]:
    return (
        *(f"{name}." for name in players),
        *(lines.your_letter(letter) for letter in dict.fromkeys(DECK)),
        *lines.TIME_UP,
        *lines.SAY_AGAIN,
        *lines.PASSED,
    )


def _open_round(match: ChattaboxMatch) -> Conversation[None]:
    game, topic = match.game, match.topic
    match.shown_ruling = None
    opening = joined(
        lines.topic(game.round + 1, game.rounds, topic.title),
        "" if topic.knowable or match.options.judge == "host" else lines.TAKE_MY_WORD,
    )
    if match.mode.no_wait:
        yield from match.show("ready")
        yield Say(opening)
        return
    about = f"round {game.round}"
    yield from match.show(
        "ready",
        Button("judge", "Ready", "ready", about, key="\n", tone="yes"),
        Button(game.turn, "Ready", "ready", about, tone="yes"),
    )
    ready = "Press Enter when you're ready." if match.mode.typed else "Ready?"
    words = yield from match.talk.wait_until_ready(
        f"{opening} {match.player} starts. {ready}", OBJECTIONS
    )
    if words in OBJECTIONS:
        yield from settle_objection(match, words)


def _close_round(match: ChattaboxMatch) -> Conversation[None]:
    game = match.game
    scores = game.pad[-1]
    yield from match.show("round-over")
    yield RoundOver(match.by_name(scores))
    if game.seats == 1:
        summary = f"Round over, with {counted(_misses(match, game.round - 1), 'slip')}."
    else:
        winner = match.players[scores.index(0)] if 0 in scores else None
        summary = joined(
            match.vary(lines.ROUND_WON).format(winner) if winner else "",
            "" if game.over else lines.standings(match.players, game.totals),
        )
    yield Say(summary)


def _ask_whether_to_go_on(match: ChattaboxMatch) -> Conversation[None]:
    skip = ("next topic", "next", "skip")
    yield from match.show(
        "paused",
        Button("judge", "Go on", "yes", match.this_card, key="y", tone="yes"),
        Button("judge", "Next topic", "next topic", match.this_card, key="n"),
    )
    question = Ask(
        "Three laps without an answer. Shall we go on? Yes, next topic, or stop.",
        OneOf(YES + READY + NO + skip + OBJECTIONS),
        match.talk.patience,
        optional=True,
    )
    words = yield from match.talk.wait_for(question)
    if words in OBJECTIONS:
        yield from settle_objection(match, words)
    elif words in skip + NO:
        yield from match.make(AbandonRound())
    elif not words and not match.mode.typed:
        raise Stopped


def _last_challenge(match: ChattaboxMatch) -> Conversation[bool]:
    """No player follows the game's last answer, so it gets a moment of its own."""
    question = Ask("", OneOf(("ready", *OBJECTIONS)), LAST_CHALLENGE_SECONDS, optional=True)
    words = yield from match.talk.wait_for(question)
    if words in OBJECTIONS:
        yield from settle_objection(match, words)
    return words in OBJECTIONS


def _finish(match: ChattaboxMatch) -> Conversation[None]:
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
    yield Scene(match.board("game-over", awards))
    yield GameOver(match.winners, match.by_name(game.totals))
    yield Result(match.players, match.winners, match.pad, answers)
    if game.seats == 1:
        slips = _misses(match)
        right = counted(len(game.played) - slips, "right answer")
        ending = f"That's {right} and {counted(slips, 'slip')}. Well played!"
    else:
        victory = lines.victory(match.winners, min(game.totals))
        ending = joined(lines.totals(match.players, game.totals), victory)
    praise = (f"{award.title}: {award.player}, with {award.detail}." for award in awards)
    yield Say(joined(ending, *praise), "fanfare")


def _misses(match: ChattaboxMatch, round_index: int | None = None) -> int:
    return sum(bool(p.call.miss) for p in match.game.played if round_index in (None, p.round))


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
