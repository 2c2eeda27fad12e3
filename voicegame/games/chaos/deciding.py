"""Wait for a person's move, by voice, line or tap. The pause for NOT! is such a wait, cut short."""

from dataclasses import replace

from voicegame.dialogue.commands import Command
from voicegame.dialogue.phrases import is_enter
from voicegame.dialogue.scene import Button
from voicegame.dialogue.steps import Ask, Conversation, Said, Stopped
from voicegame.games.chaos import answers, lines, telling
from voicegame.games.chaos.faces import called
from voicegame.games.chaos.match import MENU_KEYS, ChaosMatch
from voicegame.games.chaos.menus import AIM_A_NOT
from voicegame.games.chaos.peeking import NUDGE_SECONDS, peek
from voicegame.games.chaos.refusals import NOT_TAKEN
from voicegame.games.chaos.requests import Request
from voicegame.games.chaos.rules.legal import is_legal
from voicegame.games.chaos.rules.moves import Choose, Play, SeatMove
from voicegame.games.chaos.rules.view import seat_view
from voicegame.games.chaos.showing import pause_seconds
from voicegame.games.chaos.understanding import ByNumber, Confirm, Ear, Query, Refusal, WhichOne
from voicegame.judge.ruling import Hearing

ANSWER_SECONDS = 8
READING_SECONDS = 1  # in place of the time that a voice would take to announce the card
NUDGE = "If you're stuck, ask: what can I do?"
MOST_REMINDERS = 3  # or a television would keep the game open all night


def await_move(match: ChaosMatch, prompt: str) -> Conversation[SeatMove | None]:
    """None when the pause for NOT! runs out."""
    ear = match.ear
    pausing = match.public.stage == "pause"
    asked: Query | None = None
    reminders, nudged = 0, match.mode.typed or pausing
    while True:
        shortcuts = _shortcuts(match, asked)
        yield from match.show(*shortcuts)
        question = _question(match, ear, prompt, asked)
        may_nudge = not (nudged or asked)
        reply = yield from match.talk.ask(
            replace(question, seconds=NUDGE_SECONDS) if may_nudge else question
        )
        understood, someone_there = None, bool(asked) or isinstance(reply, Said)
        while isinstance(reply, Said):
            if reply.button in shortcuts:
                reply = replace(reply, hearing=Hearing(shortcuts[reply.button]), button=None)
            if reply.button in match.taps:
                seat, left = match.taps[reply.button]
                if len(left) == 1 and reply.button.command != AIM_A_NOT:
                    match.heard_aloud = False
                    return left[0]
                # The clock runs on, so the room cannot tell that anyone is choosing.
                match.drafts[seat] = left
                yield from match.show(*shortcuts)
            elif pausing and is_enter(reply) and not match.has_phones:
                return None  # at one keyboard, Enter speaks for everyone
            elif understood := ear.understand(reply, asked):
                break
            reply = yield from match.talk.keep_listening()

        if not isinstance(reply, Said):
            if pausing:
                return None
            if may_nudge:
                prompt, nudged = f"{telling.waiting(match.public, match.players)} {NUDGE}", True
                continue
            reminders += not asked
            if not someone_there or reminders > MOST_REMINDERS:
                raise Stopped
            prompt, asked = telling.waiting(match.public, match.players), None
            continue
        asked = None
        match understood:
            case Confirm() | WhichOne():
                prompt, asked = understood.question, understood
            case Refusal(reason):
                prompt = reason
            case Request():
                prompt = yield from _answer(match, understood, reply)
            case ByNumber(seat, number):
                return Choose(seat, match.numbered(seat)[number - 1])
            case _:
                assert understood
                if is_legal(seat_view(match.state, understood.seat), understood):
                    match.heard_aloud = not reply.typed
                    return understood
                assert isinstance(understood, Play | Choose)
                match.notes[understood.seat] = f"You have no {called(understood.card)} to use."
                prompt = NOT_TAKEN


def _question(match: ChaosMatch, ear: Ear, prompt: str, asked: Query | None) -> Ask:
    expected = ear.expected(asked)
    if asked:
        return Ask(prompt, expected, None if match.mode.typed else ANSWER_SECONDS)
    if match.public.stage == "pause":
        unannounced = match.mode.typed and match.has_phones
        seconds = pause_seconds(match.public) + (READING_SECONDS if unannounced else 0)
        return Ask(prompt, expected, seconds, against_the_clock=True, optional=True)
    return Ask(prompt, expected, match.talk.patience)


def _shortcuts(match: ChaosMatch, asked: Query | None) -> dict[Button, str]:
    """Keys for the room, each with the words that it saves saying."""
    if isinstance(asked, Confirm):
        return {
            Button("judge", "Yes", Command.YES, asked.question, key="y", tone="yes"): "yes",
            Button("judge", "No", Command.NO, asked.question, key="n", tone="no"): "no",
        }
    if asked:
        ways = zip(MENU_KEYS, asked.fork.ways, strict=False)
        choices = {Button("room", way, way, asked.question, key): way for key, way in ways}
        return choices | {Button("room", "Cancel", "cancel", asked.question, key="n"): "cancel"}
    if not match.people:
        return {}
    keys = {}
    if announced := match.public.announced:
        keys[Button("room", "NOT!", "not", match.this_move, key="n")] = "not"
    if match.public.stage == "turn":
        keys[Button("room", "Draw", "draw", match.this_move, key="d")] = "draw"
    if match.peeking is not None:
        keys[Button("room", "Hide", Command.HIDE, key="h")] = "hide"
    elif not announced and not match.state.open_hands and (match.people > 1 or match.has_phones):
        keys[Button("room", "Peek", "peek", match.this_move, key="h")] = "peek"
    return keys if announced else keys | {Button("room", "Help", "help", key="?"): "help"}


def _answer(match: ChaosMatch, request: Request, said: Said) -> Conversation[str]:
    public, players = match.public, match.players
    seat = public.waiting_for if request.seat is None else request.seat
    match request.topic:
        case "tables":
            return answers.tables(public, players, request.seat)
        case "discards":
            return answers.discards(public)
        case "sizes":
            return answers.hand_sizes(public, players)
        case "card":
            return answers.card_texts(request.family)
        case "options":
            tip = " To see your cards, ask to peek." if match.shares_a_screen else ""
            return answers.options(public, players) + tip
        case "rules":
            return lines.RULES
        case "turn":
            return f"It's {players[public.turn]}'s turn."
        case "hide":
            match.peeking = None
            return "Hidden."
    if seat is None:
        return f"Whose hand? Give a name, as in: {players[0]} peeks."
    if public.open_hands:
        return answers.holds(players[seat], public.open_hands[seat])
    if seat >= match.people:
        return f"{players[seat]} keeps its cards to itself."
    if not match.mode.screen or seat in match.mode.seated():
        return "Your cards are on your phone."
    if match.people == 1 and not match.has_phones:
        return "Your cards are on the screen."
    yield from peek(match, seat, sure=said.typed)
    return "" if match.peeking is not None else "Okay."
