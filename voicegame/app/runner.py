"""The sound, the screens and the judge wired together, for one game or several."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import TYPE_CHECKING

from rich.console import Console

from voicegame import places
from voicegame.app.commands.models import ensure_models, state_of
from voicegame.app.events_file import EventsFile
from voicegame.app.flags import Flags
from voicegame.app.loop import Loop, Presenter
from voicegame.app.own_lists import lists_to_carry, with_lists_restored
from voicegame.app.phone_watch import PhoneWatch
from voicegame.app.screens import Inbox, Screens
from voicegame.app.typed_play import TypedPlay
from voicegame.dialogue.game import Game
from voicegame.dialogue.gathering import gather
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.memory import Memory
from voicegame.dialogue.mistyped_topics import with_topics_as_meant
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.setting_up import with_a_way_back
from voicegame.dialogue.steps import AnAnswer, Conversation, Say, T
from voicegame.dialogue.table_talk import TableTalk
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.games import GAMES, USUAL_GAME, game_named
from voicegame.judge.judge import Judge
from voicegame.problem import Problem
from voicegame.saves.files import Damaged, set_aside
from voicegame.saves.games import Recorder
from voicegame.saves.host import load_memory, save_memory
from voicegame.saves.settings import Settings, load_settings, save_settings
from voicegame.terminal.plain import PlainScreen
from voicegame.terminal.screen import FullScreen
from voicegame.voice.pronunciation import SpokenNames

if TYPE_CHECKING:
    from voicegame.app.spoken_play import SpokenPlay
    from voicegame.audio.room import Room
    from voicegame.web.server import WebScreen


def remembered() -> Settings:
    return _unless_damaged(load_settings, Settings())


def _unless_damaged(load: Callable[[], T], blank: T) -> T:
    try:
        return load()
    except Damaged as damaged:
        print(damaged, file=sys.stderr)
        return blank


@cache
def house_judge(home: Path | None, strict_articles: bool, small_board: bool) -> Judge:
    has_names = not small_board and state_of("spacy-english") == "ready"
    return Judge(home, places.models() / "spacy-english" if has_names else None, strict_articles)


@cache  # once, since whatever is frozen is never freed
def _spare_the_collector() -> None:
    """A collection that walks the packs and spaCy stalls a turn for a quarter of a second."""
    gc.freeze()


class GameRunner:
    def __init__(self, flags: Flags) -> None:
        self.flags = flags
        self.settings = remembered()
        self._memory = _unless_damaged(load_memory, Memory()) if flags.keep else Memory()
        if flags.style:
            self._learn(replace(self._memory, style=flags.style))
        self.screens = Screens()
        self.has_browser = flags.web or flags.phones
        self.inbox = Inbox(self.screens, flags.typed, only_keyboard=not self.has_browser)
        self.has_saved_game = False
        self.loss = ""  # what could not be saved of the last game
        self.latest: GameOptions | None = None  # the last game's, with all that was asked aloud
        self._room: Room | None = None
        self._spoken: SpokenPlay | None = None
        self._typed = TypedPlay(self.inbox)
        self._web: WebScreen | None = None
        self._addresses: list[str] = []
        self._full_screen = False
        self.loop = Loop(self._typed, self.screens, self.inbox)

    @contextmanager
    def open(self, room: "Room | None" = None) -> Iterator[None]:
        """A `room` stands in for the sound card, and is left for the caller to close."""
        flags = self.flags
        with ExitStack() as stack:
            if flags.events:
                events = EventsFile(flags.events, lambda text: self.screens.warn("events", text))
                self.screens.watching.append(stack.enter_context(closing(events)))
            play: Presenter = self._typed if flags.typed else self._open_sound(stack, room)
            self.loop = Loop(play, self.screens, self.inbox)
            if self.has_browser:
                self._open_web(stack)
            self._open_terminal(stack)
            yield

    def judge(self, options: GameOptions | None = None) -> Judge:
        home = places.home() if self.flags.keep else None
        return house_judge(home, bool(options and options.strict_articles), self.flags.small_board)

    @property
    def mode(self) -> PlayMode:
        flags = self.flags
        seated = self._web.seated if self._web else frozenset[int]
        phones = flags.phones or bool(seated())
        elsewhere = flags.unattended or (flags.smart_speaker is not None and not flags.typed)
        mode = PlayMode(flags.no_wait, flags.typed, phones, not elsewhere, self.has_browser, seated)
        if flags.typed and not self.inbox.keyboard.is_terminal:
            # A script is dealt the same cards, whatever has been played here before.
            return replace(mode, memory=Memory(self._memory.style))
        return replace(mode, offers=not flags.no_wait, memory=self._memory)

    def check(self, options: GameOptions) -> None:
        game_named(options.game).check(options, self.judge(options))

    def play(self, options: GameOptions) -> GameOptions:
        """Ask for whatever the options leave open, and play to the end. May raise Stopped."""
        self.has_saved_game, self.loss = False, ""
        talk = TableTalk(self.mode)
        can_ask = talk.mode.offers
        options = self.loop.run(with_topics_as_meant(options, talk, self.judge(options), can_ask))
        options = self.loop.run(
            gather(GAMES[options.game], options, talk, self.judge(options), self.settings.players)
        )
        self.check(options)
        if options.players and self.flags.keep:
            self._remember_table(options)
        self.latest = options
        lists = lists_to_carry(options, self.judge(options))
        self._host(options, [], Recorder.begin(options, lists) if self.flags.keep else None)
        return options

    def resume(self, path: Path) -> None:
        with closing(Recorder.carry_on(path)) as recorder, TemporaryDirectory() as scratch:
            saved = recorder.game
            self.latest, game = saved.options, game_named(saved.options.game)
            try:
                moves = game.read_moves(saved.options, saved.moves)
            except ValueError as error:
                recorder.close()
                raise set_aside(path) from error
            options, news = with_lists_restored(saved, self.judge(saved.options), Path(scratch))
            self.check(options)
            self.say(*news)
            self._host(options, moves, recorder)

    def say(self, *lines: str) -> None:
        def telling() -> Conversation[None]:
            for line in lines:
                yield Say(line)

        self.loop.run(telling())

    def _host(self, options: GameOptions, moves: list[object], recorder: Recorder | None) -> None:
        self._typed.at_reading_pace = self._full_screen and bool(options.players)
        self.screens.update(Scene(Lobby(options.players)))  # phones find their seats by name
        Thread(target=self._warm_up, args=(options,), daemon=True).start()
        mode = replace(self.mode, teaching=self._memory.has_newcomer(options.game, options.players))
        conversation = GAMES[options.game].host(options, mode, moves, self.judge(options))
        conversation = self._made_fair(conversation)
        if self._web:
            self._web.begin(options, resumed=bool(moves))
            conversation = PhoneWatch(self._web, self.screens, self.flags.typed).over(conversation)
            if not self.flags.unattended:
                conversation = with_a_way_back(conversation)
        try:
            self.loop.run(conversation, recorder)
            self._learn(self._memory.with_finished(options.game, options.players))
        finally:
            self.screens.warn("phones", "")
            if recorder:
                recorder.close()
                self.has_saved_game, self.loss = recorder.can_be_resumed, recorder.loss
                self.screens.warn("saving", self.loss)

    def _made_fair(self, conversation: Conversation[None]) -> Conversation[None]:
        if self.flags.smart_speaker:
            from voicegame.audio.esphome.room import SpeakerRoom
            from voicegame.dialogue.late_microphone import fair_to_quick_players

            if isinstance(room := self._room, SpeakerRoom):
                return fair_to_quick_players(conversation, lambda: room.deaf_for)
        return conversation

    def _warm_up(self, options: GameOptions) -> None:
        if not options.topics:
            return
        judge = self.judge(options)
        for wording in options.topics:
            topic = judge.topic(options.source_of(wording))
            judge.warm_up(topic)
            if self._spoken:
                self._spoken.listener.prepare(vocabulary_of(AnAnswer(topic, "A")))
        if self._spoken:
            self._spoken.narrator.names = SpokenNames(judge.sounds())
        judge.warm_up_names()
        _spare_the_collector()

    def as_last_time(self, game: Game) -> GameOptions:
        """The last table. Only the usual game's clocks are remembered, as they suit no other."""
        last = self.settings
        options = replace(game.usual_options(), players=last.players, judge=last.judge)
        options = replace(options, helped=self._memory.helped(last.players))
        if game is USUAL_GAME:
            return replace(options, seconds=last.seconds, player_seconds=dict(last.player_seconds))
        return options

    def _remember_table(self, options: GameOptions) -> None:
        table = replace(self.settings, players=options.players)
        if options.game == USUAL_GAME.name:
            own_clocks = tuple(options.player_seconds.items())
            table = replace(table, seconds=options.seconds, player_seconds=own_clocks)
            table = replace(table, judge=options.judge)
        self._remember(table)
        memory = self._memory.with_topics(options.topics)
        if options.helped is not None and "helped" in GAMES[options.game].option_names:
            memory = memory.with_help(options.players, options.helped)
        self._learn(memory)

    def _learn(self, memory: Memory) -> None:
        self._memory = memory
        if self.flags.keep:
            with suppress(Problem):  # the save's own warning tells of a bad disk
                save_memory(memory)

    def _remember(self, settings: Settings) -> None:
        self.settings = settings
        with suppress(Problem):  # the save's own warning tells of a bad disk
            save_settings(settings)

    def _open_sound(self, stack: ExitStack, room: "Room | None") -> "SpokenPlay":
        from voicegame.app.spoken_play import SpokenPlay
        from voicegame.hearing.engines import open_recogniser
        from voicegame.hearing.listener import Listener
        from voicegame.voice.narrator import Narrator

        flags = self.flags
        engine, voice = flags.engine or self.settings.engine, flags.voice or self.settings.voice
        if flags.small_board and voice == "auto":
            voice = "system"  # Piper would take a third of the memory
        room = self._room = room or stack.enter_context(closing(self.open_room()))
        ensure_models(engine, voice in ("auto", "piper"), small_board=flags.small_board)
        narrator = stack.enter_context(closing(Narrator(voice)))
        recogniser = open_recogniser(engine, flags.small_board)
        print(recogniser.why, flush=True)
        self._spoken = SpokenPlay(room, narrator, Listener(recogniser), self.screens, self.inbox)
        self._spoken.volume = self.settings.volume
        stack.callback(self._spoken.close)
        return self._spoken

    def open_room(self) -> "Room":
        if self.flags.smart_speaker:
            from voicegame.audio.esphome.room import SpeakerRoom

            return SpeakerRoom(self.flags.smart_speaker, self.flags.smart_speaker_key)
        from voicegame.audio.local.room import SoundRoom

        settings = self.settings
        return SoundRoom(settings.microphone, settings.speaker, settings.echo_delay)

    def _open_web(self, stack: ExitStack) -> None:
        from voicegame.voice.voices import voice_choices
        from voicegame.web.hub import Controls
        from voicegame.web.server import WebScreen
        from voicegame.web.shown import Sound

        def find_topics(text: str) -> list[str]:
            return [pack.name for pack in self.judge().search(text)]

        voices = tuple(voice_choices()) if self._spoken else ()
        voice = self._spoken.narrator.name if self._spoken else ""
        self._web = WebScreen(
            Controls(self.inbox.send, self._set_sound, find_topics),
            Sound(voices, voice, self.settings.volume),
            port=self.flags.port,
            phones=self.flags.phones,
        )
        self.screens.watching.append(stack.enter_context(self._web))
        self._web.on_new_address = self._tell_addresses
        self._tell_addresses()
        if sys.stdout.isatty() and not (self.flags.typed or self.flags.unattended):
            from voicegame.app.browser import open_in_browser

            open_in_browser(self._web.stage_url)

    def _tell_addresses(self) -> None:
        assert self._web is not None
        self._addresses[:] = self._web.addresses()  # a full screen draws from this list
        if not self._full_screen:
            print(*self._addresses, sep="\n", flush=True)

    def _set_sound(self, voice: str, volume: float) -> None:
        settings = replace(self.settings, volume=volume)
        if self._spoken:
            self._spoken.volume = volume
            if voice != self._spoken.narrator.name:
                self._spoken.change_voice(voice)
                settings = replace(settings, voice=voice)
        self._remember(settings)

    def _open_terminal(self, stack: ExitStack) -> None:
        console, keyboard = Console(), self.inbox.keyboard
        can_draw = sys.stdout.isatty() and not console.is_dumb_terminal
        self._full_screen = can_draw and not self.flags.unattended
        if not self.flags.unattended:
            stack.enter_context(keyboard.reading(key_by_key=self._full_screen))
        if self._full_screen:
            screen = FullScreen(keyboard, console, self._addresses)
            stack.enter_context(screen.showing())
            self.screens.watching.append(screen)
        else:
            self.screens.watching.append(PlainScreen())
