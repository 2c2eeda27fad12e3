"""With no phones, players take turns to look at the one screen."""

from voicegame.dialogue.commands import Command
from voicegame.dialogue.scene import PHONES_CHANGED, Button
from voicegame.dialogue.steps import Conversation, Say
from voicegame.games.chaos.match import ChaosMatch

SEEN = (Command.HIDE, Command.READY)
GLANCE_SECONDS = 4
LOOK_AWAY_SECONDS = 10
SKIP = Button("judge", "Skip the peek", "skip-peek")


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
    """After the deal, so that everyone knows whether they hold a NOT!. A phone does instead."""
    ready, done = ("Press Enter",) * 2 if match.mode.typed else ("Say ready", "Say done")
    where = " at the terminal, or take your seat on a phone" if match.mode.browser else ""
    for seat, name in enumerate(match.players[: match.people]):
        show = Button("room", "Show", Command.READY, f"peek {seat}", key="\n")
        prompt, reply = f"Everyone but {name}, look away. {ready} to peek{where}.", ""
        while seat not in match.mode.seated() and reply in ("", PHONES_CHANGED.command):
            others = (SKIP, PHONES_CHANGED) if match.mode.browser else ()
            yield from match.show(show, *others, moves=False)
            reply, prompt = (yield from match.talk.wait_until_ready(prompt)), ""
        if reply == SKIP.command:
            return
        if seat not in match.mode.seated():
            match.peeking = seat
            yield from _until_seen(match, f"{done} to hide your cards.", None)


def glance(match: ChaosMatch) -> Conversation[None]:
    """Whoever draws while peeking sees the new card before the others look back."""
    yield from _until_seen(match, "", GLANCE_SECONDS)


def _until_seen(match: ChaosMatch, prompt: str, seconds: float | None) -> Conversation[None]:
    yield from match.show(
        Button("judge", "Hide", Command.HIDE, f"peek {match.peeking}", key="\n"), moves=False
    )
    yield from match.talk.wait_for(prompt, SEEN, seconds, optional=True)
    match.peeking = None
