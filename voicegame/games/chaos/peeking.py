"""With no phones, players take turns to look at the one screen."""

from dataclasses import replace

from voicegame.dialogue.commands import Command, wordings
from voicegame.dialogue.phrases import choice_of, is_enter
from voicegame.dialogue.scene import PHONES_CHANGED, Button
from voicegame.dialogue.steps import Ask, Conversation, OneOf, Said, Say
from voicegame.games.chaos.match import ChaosMatch

SEEN = (Command.HIDE, Command.READY)
GLANCE_SECONDS = 4
NUDGE_SECONDS = 30  # of silence, before the host says what it is waiting for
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
            if (yield from _until_seen(match, f"{done} to hide your cards.", None)):
                return  # play has begun, and the others can ask to peek


def glance(match: ChaosMatch) -> Conversation[None]:
    """Whoever draws while peeking sees the new card before the others look back."""
    yield from _until_seen(match, "", GLANCE_SECONDS)


def _until_seen(match: ChaosMatch, prompt: str, seconds: float | None) -> Conversation[bool]:
    """Whether a move hid the hand. If so, the next question is given that move."""
    yield from match.show(
        Button("judge", "Hide", Command.HIDE, f"peek {match.peeking}", key="\n"), moves=False
    )
    talk, moves = match.talk, match.ear.expected(None)
    wanted = OneOf(wordings(*SEEN) + moves.phrases, moves.hint, SEEN)
    ask = Ask(prompt, wanted, seconds, optional=True)
    if match.mode.typed:
        ask = replace(ask, expected=choice_of(*SEEN))  # a script's next move is left for its turn
    may_nudge = seconds is None and not match.mode.typed
    reply = yield from talk.ask(replace(ask, seconds=NUDGE_SECONDS) if may_nudge else ask)
    while not (is_enter(reply) or talk.meant(reply)):
        if isinstance(reply, Said) and match.ear.hears_a_move(reply):
            talk.keep_for_next_question(reply)
            match.peeking = None
            return True
        if isinstance(reply, Said):
            reply = yield from talk.keep_listening()
        elif may_nudge:
            may_nudge = False
            reply = yield from talk.ask(replace(ask, prompt=f"Still looking? {prompt}"))
        else:
            break
    match.peeking = None
    return False
