"""The end of a word game: the awards, the runners-up, and at last the winner."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.events import GameOver
from voicegame.dialogue.phrases import counted, joined, listed
from voicegame.dialogue.result import GoodAnswer, Result
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.steps import Conversation, Prepare, Say
from voicegame.dialogue.table_talk import ENOUGH
from voicegame.word_games import lines
from voicegame.word_games.board import Award
from voicegame.word_games.match import AnyMatch
from voicegame.word_games.standings import runners_up


def finish(match: AnyMatch, solo_ending: str = "") -> Conversation[None]:
    """The result is filed first, but no screen shows it before the drum roll."""
    game, patter = match.game, match.patter
    answers = _good_answers(match)
    awards = _awards(answers)
    ending = Scene(replace(match.board("game-over"), awards=awards))
    praise = joined(*(lines.AWARD.format(**vars(award)) for award in awards))
    yield Result(match.players, match.winners, match.pad, answers)
    yield GameOver(match.winners, match.by_name(game.totals))
    if game.seats == 1:
        yield ending
        yield Say(joined(solo_ending, praise), "fanfare", interrupted_by=ENOUGH)
        return
    names, score = listed(match.winners), counted(game.totals[match.leaders[0]], match.unit)
    is_shared = len(match.winners) > 1
    reveal = lines.A_TIE if is_shared else lines.THE_WINNER.format(name=names)
    victory = (lines.SHARED_WIN if is_shared else lines.WINS).format(names=names, score=score)
    ceremony = joined(patter.any_of(lines.GAME_OVER), praise, runners_up(match))
    build_up = joined(ceremony if patter.chatty else "", patter.any_of(lines.BUILD_UP))
    yield Prepare((build_up, reveal, victory))
    yield Scene(match.board("round-over"))  # with no buttons, since nothing can be changed now
    if not (yield Say(build_up, interrupted_by=ENOUGH)):
        yield Say(reveal, "drumroll")
    yield ending
    yield Say(victory, "fanfare")


def _good_answers(match: AnyMatch) -> tuple[GoodAnswer, ...]:
    return tuple(
        GoodAnswer(
            match.players[played.seat],
            played.call.answer,
            match.topic_at(played.round).title,
            played.call.seconds,
            played.call.rarity,
        )
        for played in match.game.played
        if played.call.answer and not played.call.miss
    )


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
