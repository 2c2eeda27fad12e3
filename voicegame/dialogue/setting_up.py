"""The browser's set-up form, before the first game and between games."""

from collections.abc import Callable
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from voicegame.dialogue.commands import Command
from voicegame.dialogue.driving import relay
from voicegame.dialogue.game import Games
from voicegame.dialogue.lobby import Lobby, TopicChoice
from voicegame.dialogue.options import GameOptions, tidy
from voicegame.dialogue.phrases import choice_of, command_of, is_enter
from voicegame.dialogue.scene import Button, Scene
from voicegame.dialogue.steps import Ask, Conversation, KeepListening, Reply, Said, Step, Stopped, T
from voicegame.dialogue.table_talk import STOP
from voicegame.judge.judge import Judge
from voicegame.judge.packs.pack import GROUPS
from voicegame.problem import Problem

FORM = Button("judge", "Start the game", "start", kind="form")
WITHOUT_FORM = Button("room", "Set up here instead", Command.READY, key="\n")
PLAY_AGAIN = Button("judge", "Play again", Command.PLAY_AGAIN, key="\n", tone="yes")
NEW_GAME = Button("judge", "New game", "new-game")

ANOTHER_GAME = "Shall we play again?"
ANOTHER_GAME_SECONDS = 20

# The seed is left out: it foretells every card, and the judge may be playing.
FORM_FIELDS = (
    *("game", "players", "topics", "rounds", "seconds", "player_seconds"),
    *("judge", "strict_articles", "bots", "variants", "fresh_topics", "helped"),
)


class BackToTheForm(Exception):
    """The judge has left the game, which stays saved, to set up another."""


def on_the_form(options: GameOptions) -> GameOptions:
    """Only what the form shows and may change."""
    return GameOptions(**{name: getattr(options, name) for name in FORM_FIELDS})


def take_form(
    games: Games,
    start_from: GameOptions,
    judge: Judge,
    check: Callable[[GameOptions], None],
    typed: bool = False,
) -> Conversation[GameOptions | None]:
    """The options from the form, or None if the table would rather be asked aloud."""
    prompt = "Set up the game in the browser."
    prompt += "" if typed else " Or say ready, and I'll ask who's playing."
    lobby = Lobby(start_from.players, "", start_from, _topic_choices(judge))
    yield Scene(lobby, (FORM, WITHOUT_FORM, STOP))
    reply = yield Ask(prompt, choice_of(Command.READY, Command.STOP), None)
    while isinstance(reply, Said):
        if reply.button == FORM:
            try:
                options = read_form(games, reply.hearing.text, start_from)
                check(options)
            except Problem as problem:
                yield Scene(replace(lobby, problem=str(problem)), (FORM, WITHOUT_FORM, STOP))
            else:
                return options
        elif command_of(reply, Command.READY) == Command.READY or is_enter(reply):
            return None
        elif command_of(reply, Command.STOP):
            break
        reply = yield KeepListening()
    raise Stopped


def _topic_choices(judge: Judge) -> tuple[TopicChoice, ...]:
    fresh = {pack.name for pack in judge.fresh_topics()}
    order = {group: place for place, group in enumerate(GROUPS)}
    packs = sorted(judge.packs(), key=lambda pack: (order.get(pack.group, len(order)), pack.title))
    return tuple(
        TopicChoice(pack.name, pack.title, pack.group or "Others", pack.name in fresh)
        for pack in packs
    )


def read_form(games: Games, text: str, start_from: GameOptions) -> GameOptions:
    try:
        form = TypeAdapter(GameOptions).validate_json(text)
    except ValidationError as error:
        raise Problem("That form could not be read. Reload the page and try again.") from error
    game = games.get(form.game or start_from.game)
    if game is None:
        raise Problem(f"There is no game called {tidy(form.game)[:30]}. Reload the page.")
    form = game.own_options(on_the_form(form))
    if not form.players and not form.bots:
        raise Problem("Add at least one player.")
    files, players = start_from.topic_files, tuple(map(tidy, form.players))
    helped = (start_from.helped or ()) if form.helped is None else tuple(map(tidy, form.helped))
    return replace(
        form,
        players=players,
        helped=tuple(name for name in players if name in helped),
        player_seconds={tidy(name): seconds for name, seconds in form.player_seconds.items()},
        topics=tuple(topic if topic in files else tidy(topic) for topic in form.topics),
        topic_files=files,
        seed=start_from.seed,
    )


def offer_another_game(ending: Scene) -> Conversation[str]:
    """YES for the same table at once, PLAY_AGAIN for the form, or nothing for neither."""
    yield replace(ending, buttons=(PLAY_AGAIN, STOP), secrets={})
    lasting = (Command.PLAY_AGAIN, Command.STOP)
    # The ending stays up for as long as they like, but a yes counts only while it is an answer.
    for prompt, commands, seconds in (
        (ANOTHER_GAME, (*lasting, Command.YES), ANOTHER_GAME_SECONDS),
        ("", lasting, None),
    ):
        reply = yield Ask(prompt, choice_of(*commands), seconds)
        while isinstance(reply, Said):
            command = Command.PLAY_AGAIN if is_enter(reply) else command_of(reply, *commands)
            if command in commands:
                return "" if command == Command.STOP else command
            reply = yield KeepListening()
    return ""


def with_a_way_back(conversation: Conversation[T]) -> Conversation[T]:
    """Every scene also offers a new game. Raises BackToTheForm if that is taken."""

    def offer(step: Step) -> Conversation[Reply | None]:
        if isinstance(step, Scene):
            step = replace(step, buttons=(*step.buttons, NEW_GAME))
        reply = yield step
        if isinstance(reply, Said) and reply.button == NEW_GAME:
            raise BackToTheForm
        return reply

    return relay(conversation, offer)
