"""What a game tells the rest of the program about itself. `games/__init__.py` lists them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from inspect import getfile
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from pydantic import TypeAdapter

from voicegame.dialogue.options import GameOptions, PlayMode, check
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.steps import Conversation
from voicegame.dialogue.table_talk import TableTalk
from voicegame.judge.judge import Judge

if TYPE_CHECKING:
    from rich.console import RenderableType

EVERY_GAMES_OPTIONS = ("players", "seed")


def nothing_to_ask(options: GameOptions, _: TableTalk, __: Judge) -> Conversation[GameOptions]:
    yield from ()
    return options


@dataclass(frozen=True, kw_only=True)
class Game:
    name: str  # on the command line and in saves, and the `kind` of its board
    title: str
    blurb: str  # one line, for choosing a game
    spoken_names: tuple[str, ...]  # as a recogniser spells it, the likeliest first
    rules: Callable[[GameOptions], str]  # as the host would tell them

    # Setting up.
    people: range  # how many may play
    option_names: tuple[str, ...]  # the fields of GameOptions that it reads
    # Takes the options so far, then its own command-line options, annotated for Typer.
    flags: Callable[..., GameOptions]
    usual_seconds: float = GameOptions.seconds
    usual_topics: tuple[str, ...] = ()  # the packs that it plays unless told otherwise
    cards: tuple[str, ...] = ()  # the letters on each kind of card, which a topic must answer
    fit_to_table: Callable[[GameOptions], GameOptions] = lambda options: options
    ask_the_rest: Callable[[GameOptions, TableTalk, Judge], Conversation[GameOptions]] = (
        nothing_to_ask
    )
    check_own: Callable[[GameOptions], None] = lambda options: None

    # Playing.
    move: Any  # the union of its moves: frozen dataclasses with a `kind`
    replay: Callable[[GameOptions, Sequence[Any]], object]  # raises ValueError unless legal
    host: Callable[[GameOptions, PlayMode, Sequence[Any], Judge], Conversation[None]]

    # Showing.
    board: type
    secret: type | None = None  # what one seat alone may see
    draw: "Callable[[Scene, int, int], RenderableType]"  # for a terminal's width and height
    plain_lines: Callable[[Scene, Scene], list[str]]  # what is new since the scene before
    score_pad: "Callable[[Scene], RenderableType | None]" = lambda scene: None

    @property
    def has_secrets(self) -> bool:
        return self.secret is not None

    @property
    def pages(self) -> Path:
        """The folder of its scripts and styles for the browser."""
        return Path(getfile(self.board)).parent / "pages"

    def usual_options(self) -> GameOptions:
        return GameOptions(self.name, seconds=self.usual_seconds)

    def own_options(self, options: GameOptions) -> GameOptions:
        """Without any that were chosen for another game."""
        own = {name: getattr(options, name) for name in (*EVERY_GAMES_OPTIONS, *self.option_names)}
        return replace(self.usual_options(), **own)

    def check(self, options: GameOptions, judge: Judge) -> None:
        """Refuse now what would otherwise fail in the middle of the game."""
        check(options)
        self.check_own(options)
        for topic in options.topics:
            judge.topic(options.source_of(topic))

    def read_moves(self, options: GameOptions, saved: Sequence[str]) -> list[Any]:
        """Raises ValueError unless they make a legal game."""
        moves = list(map(TypeAdapter(self.move).validate_json, saved))
        self.replay(options, moves)
        return moves


Games: TypeAlias = Mapping[str, Game]
