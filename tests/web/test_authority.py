"""Every control and command word, from every kind of page, in every phase of every game."""

import asyncio
import re
import time
from dataclasses import replace
from random import Random
from typing import get_args, get_type_hints

import pytest

from tests.table import Table
from voicegame.app.screens import Inbox, Screens
from voicegame.dialogue.commands import Command, wordings
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.scene import Scene
from voicegame.dialogue.setting_up import with_a_way_back
from voicegame.dialogue.steps import AnAnswer, Ask, KeepListening, Record, Say, Silence
from voicegame.games import GAMES
from voicegame.judge.judge import Judge
from voicegame.web.client import Client
from voicegame.web.hub import Controls, Hub
from voicegame.web.keys import load_keys
from voicegame.web.messages import Free, Leave, SetSound, Sit, Tapped, Typing
from voicegame.web.network import Addresses
from voicegame.web.seats import Seats
from voicegame.web.shown import Sound
from voicegame.web.tokens import Tokens
from voicegame.web.views import Views

PLAYERS = ("Ana", "Ben", "Cleo")  # Cleo has no phone
THE_JUDGES = {"stop", "pause", "continue", "repeat", "scores", "overrule", "new-game"}
WORDS = sorted({*wordings(*Command), "Stop!", "allow", "disallow"})
FOR_A_KEYBOARD = re.compile(r"Press Enter|Type \w+")
MOST_STEPS, MOST_GAMES = 20_000, 20


def ignore():
    """These pages read nothing that they are sent, and need not be hung up on."""


class Party:
    """The real hub, inbox and host, with no sockets between them."""

    def __init__(self, game, options, folder):
        self.screens, self.taps, self.sounds = Screens(), [], []
        self.inbox = Inbox(self.screens, typed=True, only_keyboard=False)
        addresses = Addresses(load_keys(folder / "keys.json"), 0, phones=False, home=None)
        self.seats, self.tokens = Seats(folder / "seats.json"), Tokens()
        mode = PlayMode(typed=True, phones=True, browser=True)
        self.table = Table(with_a_way_back(game.host(options, mode, [], Judge())))
        views = Views(addresses, self.seats, self.tokens, Sound(("a",), "a", 1), self.table.scene)
        self.hub = Hub(views, Controls(self.taps.append, lambda *s: self.sounds.append(s), list))
        self.seats.take("ana", "Ana")
        self.seats.take("ben", "Ben")
        self.seats.take("late", "Latecomer")
        # Each page, with whose buttons it may press.
        self.pages = {
            Client("stage", "viewer", "", ignore): None,
            Client("stage", "player", "", ignore): None,
            Client("phone", "player", "unseated", ignore): None,
            Client("phone", "player", "late", ignore): None,
            Client("phone", "player", "ana", ignore): 0,
            Client("phone", "player", "ben", ignore): 1,
            Client("judge", "judge", "", ignore): "judge",
            Client("stage", "judge", "", ignore): "judge",
        }

    def show(self, scene):
        self.screens.update(scene)
        self.hub.update(scene, time.monotonic())

    def token(self, button):
        self.tokens.renew(button)
        return next(token for own, _, token in self.tokens.offered(button.who) if own == button)

    async def sent(self, page, request):
        """What the host would be told."""
        await self.hub.handle(page, request)
        for tap in self.taps:
            self.inbox.send(tap)
        reached, self.taps[:] = bool(self.taps), []
        return reached and (self.inbox.take(self.table.question) or "typing")

    async def try_every_control(self):
        held = self.seats.held()
        for page, owner in self.pages.items():
            for button in self.screens.scene.buttons:
                typing = Typing(type="typing", token=self.token(button))
                assert button.who == owner or not await self.sent(page, typing)
                for word in WORDS:
                    tap = Tapped(type="tap", token=self.token(button), text=word)
                    said = await self.sent(page, tap)
                    assert bool(said) == (button.who == owner)
                    if said:
                        assert (said.by, said.button) == (owner, button)
                        assert button.kind == "text" or not said.hearing.text
            if owner != "judge":
                await self.sent(page, Free(type="free", name="Ben"))
                await self.sent(page, SetSound(type="sound", voice="a", volume=0))
            if isinstance(owner, int):
                await self.sent(page, Leave(type="leave"))
            if page.phone != "unseated":  # which may take a free seat
                await self.sent(page, Sit(type="sit", name="Cleo"))
            await self.sent(page, Sit(type="sit", name="Ana"))
        assert (self.seats.held(), self.sounds) == (held, [])

    async def answer_with(self, box, word):
        page = next(page for page, owner in self.pages.items() if owner == box.who)
        said = await self.sent(page, Tapped(type="tap", token=self.token(box), text=word))
        table = self.table.reply(said)
        boards = [step.board for step in table.latest if isinstance(step, Scene)]
        idle = table.latest == [KeepListening("oops")]  # it is no answer, as "okay" is not
        assert any(b.ruling and b.ruling.player == PLAYERS[box.who] for b in boards) or idle, word
        assert "paused" not in [board.phase for board in boards[:1]]
        assert not [step for step in table.latest if getattr(step, "event", "") == "overturned"]
        # No fresh clock for the same card.
        if not any(isinstance(step, Record) for step in table.latest):
            assert not any(isinstance(s, Ask) and s.against_the_clock for s in table.latest)


async def play(party, luck, words, tried):
    """One game. It uses up `words` as answers, and adds to the moments that have been `tried`."""
    table = party.table
    for _ in range(MOST_STEPS):
        for scene in (step for step in table.latest if isinstance(step, Scene)):
            party.show(scene)
            players_own = {b.command for b in scene.buttons if isinstance(b.who, int)}
            judges = frozenset(b.command for b in scene.buttons if b.who == "judge")
            assert not players_own & THE_JUDGES
            assert not (players_own and Command.CONTINUE in judges)
            if (scene.board.phase, judges) not in tried:
                tried.add((scene.board.phase, judges))
                await party.try_every_control()
        lines = [step.text for step in table.latest if isinstance(step, Say)]
        lines += [step.prompt for step in table.latest if isinstance(step, Ask)]
        assert not [line for line in lines if FOR_A_KEYBOARD.search(line)]
        buttons = table.scene.buttons
        if table.finished:
            break
        box = next((b for b in buttons if b.kind == "text" and b.who != 2), None)
        choices = [b for b in buttons if b.kind == "tap" and b.command not in ("stop", "new-game")]
        expected = table.question.expected
        if box and words and luck.random() < 0.7:
            await party.answer_with(box, words.pop())
        elif isinstance(expected, AnAnswer) and luck.random() < 0.8:
            letter = luck.choice(sorted(expected.letters))
            table.type(f"{letter}{''.join(luck.choices('aeiou', k=2))}{luck.choice('bdlmt')}berry")
        elif table.question.seconds and luck.random() < 0.5:
            table.reply(Silence())
        else:
            table.press(luck.choice(choices))


@pytest.mark.parametrize(
    ("game", "judge"),
    [
        (game, judge)
        for game in GAMES.values()
        for judge in ("auto", "host")[: 1 + ("judge" in game.option_names)]
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_no_page_changes_the_game_beyond_its_authority(game, judge, tmp_path):
    wanted = GameOptions(game.name, PLAYERS, 1, topics=("animals",) * 4, judge=judge)
    wanted = replace(wanted, variants=("tournament",))
    luck, tried = Random(1), set()
    words = luck.sample(WORDS, len(WORDS)) if "topics" in game.option_names else []
    for number in range(MOST_GAMES):
        party = Party(game, game.own_options(wanted), tmp_path / str(number))
        asyncio.run(play(party, luck, words, tried))
        if not words:
            break
    assert words == []
    assert {phase for phase, _ in tried} == set(get_args(get_type_hints(game.board)["phase"]))
