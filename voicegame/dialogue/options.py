"""The choices that make a game, wherever they come from: flags, the browser or a save."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from voicegame.dialogue.memory import Memory
from voicegame.problem import Problem

MOST_PLAYERS = 12
LONGEST_NAME = 30
MOST_TOPICS = 100
LONGEST_TOPIC = 300  # a topic may be a path
SHORTEST_CLOCK, LONGEST_CLOCK = 0.5, 120


@dataclass(frozen=True)
class GameOptions:
    """Each game reads only those in its `option_names`. Saves hold these fields by name."""

    game: str = ""
    players: tuple[str, ...] = ()  # clockwise
    seed: int = 0
    topics: tuple[str, ...] = ()  # one a round; with none, the game chooses
    rounds: int = 0  # 0: one for each topic, or the game's usual number
    fresh_topics: bool = False  # the game is to choose others than its usual ones
    topics_were_chosen: bool = False  # by the game, which would choose afresh for another
    topic_files: dict[str, str] = field(default_factory=dict)  # full paths, to resume from anywhere
    seconds: float = 3.0
    player_seconds: dict[str, float] = field(default_factory=dict)
    helped: tuple[str, ...] | None = None  # who has a helping hand; None until that is settled
    judge: Literal["auto", "host"] = "auto"
    strict_articles: bool = False
    bots: int = 0
    variants: tuple[str, ...] = ()

    def for_another_game(self, seed: int) -> "GameOptions":
        """The same table and choices, with any topics that the game chose left open again."""
        topics = () if self.topics_were_chosen else self.topics
        return replace(self, seed=seed, topics=topics, topics_were_chosen=False)

    def source_of(self, topic: str) -> str | Path:
        """What the judge is to read the topic from."""
        return Path(self.topic_files[topic]) if topic in self.topic_files else topic


@dataclass(frozen=True)
class PlayMode:
    """How the game is played this time. A saved game may be resumed in another."""

    no_wait: bool = False  # ask nobody whether they are ready
    typed: bool = False  # no sound at all
    phones: bool = False  # players may join by phone
    screen: bool = True  # there is a terminal to peek at
    browser: bool = False  # the stage and the phones' pages are being served
    seated: Callable[[], frozenset[int]] = frozenset  # the seats that have a phone by now
    offers: bool = False  # people are there to be asked what a script would not expect
    teaching: bool = False  # someone at the table has yet to finish a game of this
    memory: Memory = field(default_factory=Memory)

    @property
    def keyboard_only(self) -> bool:
        """So the host may name keys, which would mean nothing on a phone."""
        return self.typed and not self.browser


def tidy(text: str) -> str:
    """One line of plain text, with no control characters that a terminal would obey."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join("".join(kept).split())


def check_names(names: Sequence[str]) -> None:
    if len(names) > MOST_PLAYERS:
        raise Problem(f"That is {len(names)} players, and the most is 12. Try playing in teams.")
    seen = set()
    for name in names:
        if not name:
            raise Problem("One of the names is empty. Give every player a name, as in Ana,Ben.")
        if len(name) > LONGEST_NAME:
            raise Problem(f"A name can have {LONGEST_NAME} letters. Shorten {name[:20]}...")
        if name.casefold() in seen:
            raise Problem(f"Two players are called {name}. Add an initial or use a nickname.")
        seen.add(name.casefold())


def check(options: GameOptions) -> None:
    check_names(options.players)
    for seconds in (options.seconds, *options.player_seconds.values()):
        if not SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
            raise Problem(f"Choose between {SHORTEST_CLOCK} and {LONGEST_CLOCK} seconds a card.")
    for name in options.player_seconds:
        if name not in options.players:
            raise Problem(f"{name} was given a clock of their own but is not among the players.")
    for name in options.helped or ():
        if name not in options.players:
            raise Problem(f"{name} was given a helping hand but is not among the players.")
    if len(options.topics) > MOST_TOPICS or not 0 <= options.rounds <= MOST_TOPICS:
        raise Problem(f"A game can have {MOST_TOPICS} topics at most, one to a round.")
    if not all(0 < len(topic) <= LONGEST_TOPIC for topic in options.topics):
        raise Problem(f"Each topic needs 1 to {LONGEST_TOPIC} letters, as in animals,countries.")


def split_list(text: str | None) -> tuple[str, ...]:
    return () if text is None else tuple(tidy(part) for part in text.split(","))
