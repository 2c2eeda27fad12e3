"""With no phones, players take turns to look at the one screen."""

from voicegame.dialogue.commands import Command
from voicegame.dialogue.scene import Button
from voicegame.dialogue.steps import Conversation, Say
from voicegame.games.chaos.match import ChaosMatch

SEEN = (Command.HIDE, Command.READY)
GLANCE_SECONDS = 4
LOOK_AWAY_SECONDS = 10


def peek(match: ChaosMatch, seat: int, *, sure: bool) -> Conversation[None]:
    """A spoken request may have been misheard, so then the hand waits for a second word."""
    match.peeking = None
    yield from match.show()
    warning = f"Everyone but {match.players[seat]}, look away."
    if sure:
        yield Say(warning)
    elif not (yield from match.talk.yes_or_no(f"{warning} Ready?", LOOK_AWAY_SECONDS)):
        return
    match.peeking = seat


def peek_in_turn(match: ChaosMatch) -> Conversation[None]:
    """After the deal, so that everyone knows whether they hold a NOT!."""
    ready, done = ("Press Enter",) * 2 if match.mode.typed else ("Say ready", "Say done")
    for seat, name in enumerate(match.players[: match.people]):
        yield from match.show(Button("room", "Show", Command.READY, f"peek {seat}", key="\n"))
        yield from match.talk.wait_until_ready(f"Everyone but {name}, look away. {ready} to peek.")
        match.peeking = seat
        yield from _until_seen(match, f"{done} to hide your cards.", None)


def glance(match: ChaosMatch) -> Conversation[None]:
    """Whoever draws while peeking sees the new card before the others look back."""
    yield from _until_seen(match, "", GLANCE_SECONDS)


def _until_seen(match: ChaosMatch, prompt: str, seconds: float | None) -> Conversation[None]:
    yield from match.show(Button("room", "Hide", Command.HIDE, f"peek {match.peeking}", key="\n"))
    yield from match.talk.wait_for(prompt, SEEN, seconds, optional=True)
    match.peeking = None
