"""The command line's options for a word game."""

from dataclasses import replace
from typing import Annotated, Literal

from typer import Option

from voicegame.dialogue.options import GameOptions, split_list
from voicegame.judge.packs.listfile import named_file
from voicegame.problem import Problem

OPTION_NAMES = (
    "topics",
    "topic_files",
    "rounds",
    "fresh_topics",
    "helped",
    "seconds",
    "player_seconds",
    "judge",
    "strict_articles",
)

Topics = Annotated[
    str | None,
    Option(
        metavar="A,B", help="Play exactly these: packs, paths of your own lists, or any wording."
    ),
]
Rounds = Annotated[int | None, Option(metavar="N", min=1, help="How many rounds to play.")]
FreshTopics = Annotated[
    bool, Option("--fresh-topics", help="Draw topics that you have not played lately.")
]
HelpingHand = Annotated[
    str | None,
    Option(metavar="ANA,BEN", help="More time, kinder letters and clues for these, or for nobody."),
]
Seconds = Annotated[
    str | None,
    Option(metavar="N[,ANA=6]", help="Time to begin an answer, and longer for some players."),
]
WhoJudges = Annotated[
    Literal["auto", "host"] | None,
    Option(help="With host, a person rules on every answer.", show_default="auto"),
]
StrictArticles = Annotated[bool, Option("--strict-articles", help="The Beatles is a T.")]


def word_flags(
    options: GameOptions,
    topics: Topics = None,
    rounds: Rounds = None,
    fresh_topics: FreshTopics = False,
    seconds: Seconds = None,
    helping_hand: HelpingHand = None,
    judge: WhoJudges = None,
    strict_articles: StrictArticles = False,
) -> GameOptions:
    wordings, clocks = split_list(topics), _clocks(seconds, options.players)
    return replace(
        options,
        topics=wordings,
        topic_files={topic: str(path) for topic in wordings if (path := named_file(topic))},
        rounds=rounds or 0,
        fresh_topics=fresh_topics,
        helped=None if helping_hand is None else _helped(helping_hand, options.players),
        seconds=clocks.pop("", options.seconds),
        player_seconds=clocks,
        judge=judge or options.judge,
        strict_articles=strict_articles,
    )


def _helped(text: str, names: tuple[str, ...]) -> tuple[str, ...]:
    as_seated = {"nobody": ""} | {name.casefold(): name for name in names}
    return tuple(filter(None, (as_seated.get(name.casefold(), name) for name in split_list(text))))


def _clocks(text: str | None, names: tuple[str, ...]) -> dict[str, float]:
    """By name, with everyone else's under the empty one."""
    as_seated = {name.casefold(): name for name in names}
    clocks = {}
    for part in split_list(text):
        name, _, number = (piece.strip() for piece in part.rpartition("="))
        try:
            clocks[as_seated.get(name.casefold(), name)] = float(number)
        except ValueError:
            raise Problem("--seconds takes a number, as in 3, or 3,Ana=6 for one player.") from None
    return clocks
