"""A whole game of CHAOS!, from the welcome to the winner."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.commands import Command
from voicegame.dialogue.events import GameOver, RoundOver
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.phrases import joined
from voicegame.dialogue.result import PadRow, Result
from voicegame.dialogue.scene import Button
from voicegame.dialogue.steps import Conversation, Cue, Prepare, Say, Stopped
from voicegame.dialogue.table_talk import ENOUGH
from voicegame.games.chaos import answers, lines
from voicegame.games.chaos.deciding import await_move
from voicegame.games.chaos.match import ChaosMatch
from voicegame.games.chaos.peeking import glance, peek_in_turn
from voicegame.games.chaos.refusals import NOT_TAKEN
from voicegame.games.chaos.rules.chance import chance_move
from voicegame.games.chaos.rules.computer import computer_move
from voicegame.games.chaos.rules.moves import Draw, Move, OpenHands, Proceed
from voicegame.games.chaos.rules.scoring import champions
from voicegame.games.chaos.rules.view import seat_view
from voicegame.games.chaos.sayings import CHOOSING
from voicegame.games.chaos.showing import is_winning

QUESTION_SECONDS = 6
CUES: dict[str, Cue] = {"landed": "chime", "cancelled": "buzzer", "removed": "oops"}


def host_chaos(options: GameOptions, mode: PlayMode, moves: Sequence[Move]) -> Conversation[None]:
    match = ChaosMatch(options, mode, moves)
    open_hands = yield from _welcome(match, resumed=bool(moves))
    while (stage := match.public.stage) != "over":
        if stage == "deal":
            yield from _deal(match, open_hands)
        elif stage == "pause":
            yield from _make(match, (yield from _pause(match)))
        elif match.public.waiting_for is None:
            yield from _make(match, chance_move(match.state, match.luck("chance"), open_hands))
        else:
            yield from _take_turn(match, match.public.waiting_for)
    yield from _finish(match)


def _welcome(match: ChaosMatch, *, resumed: bool) -> Conversation[bool]:
    """Whether the hands must be open, for want of anywhere to show a secret."""
    mode, asking = match.mode, match.people and not match.mode.no_wait
    yield from match.show()
    greeting = "Welcome back to CHAOS!" if resumed else "Welcome to CHAOS!"
    yield from match.talk.say(
        joined(greeting, *lines.variant_rules(match.state.setup, match.players))
    )
    yield Prepare((*(f"{name}'s turn." for name in match.players), "Draw?", NOT_TAKEN))
    open_hands = bool(match.people) and not mode.screen and not mode.phones
    if asking and mode.phones and not mode.screen and not match.state.open_hands:
        question = "Has everyone got their phone?"
        open_hands = not (yield from match.talk.yes_or_no(question, QUESTION_SECONDS))
    if open_hands and match.state.playing and not match.state.open_hands:
        question = "I have nowhere to show hidden hands. Shall I turn them face up?"
        if asking and not (yield from match.talk.yes_or_no(question, match.talk.patience)):
            raise Stopped
        yield from _make(match, OpenHands())
    if open_hands:
        yield from match.talk.say(lines.OPEN_HANDS)
    if resumed and match.state.playing:
        yield from match.talk.say(answers.tables(match.public, match.players))
        if asking and mode.browser and match.may_answer:
            yield from _wait_for_seats(match)
    elif asking and not resumed:
        yield from match.talk.offer_rules(lines.RULES)
    return open_hands


def _wait_for_seats(match: ChaosMatch) -> Conversation[None]:
    """A card is in play, and whoever would cancel it may not have found their phone yet."""
    ready = Button("judge", "Ready", Command.READY, "resumed", key="\n", tone="yes")
    yield from match.show(ready, moves=False)
    yield from match.talk.wait_until_ready("A card is in play. Is everyone ready?")


def _deal(match: ChaosMatch, open_hands: bool) -> Conversation[None]:
    asking = match.people and not match.mode.no_wait
    if asking and match.state.results:
        about = match.this_move
        yield from match.show(
            Button("judge", "Next hand", Command.READY, about, key="\n", tone="yes"),
            *(
                Button(seat, "Next hand", Command.READY, about, tone="yes")
                for seat in range(match.people)
            ),
        )
        ready = "Press Enter" if match.mode.keyboard_only else "Ready"
        yield from match.talk.wait_until_ready(f"{ready} for the next hand?")
    yield from _make(match, chance_move(match.state, match.dealing_luck, open_hands))
    if open_hands:
        hands = zip(match.players[: match.people], match.state.hands, strict=False)
        yield from match.talk.say(" ".join(answers.holds(name, hand) for name, hand in hands))
    elif asking and match.shares_a_screen:
        yield from peek_in_turn(match)


def _take_turn(match: ChaosMatch, seat: int) -> Conversation[None]:
    if seat < match.people:
        move = yield from await_move(match, _prompt(match, seat))
    else:
        move = computer_move(seat_view(match.state, seat), match.luck("computer"))
        match.heard_aloud = False
    assert move
    yield from _make(match, move)


def _prompt(match: ChaosMatch, seat: int) -> str:
    public, tip = match.public, ""
    if seat in match.mode.seated():
        return lines.waiting(public, match.players)
    if public.open_hands and not match.mode.screen:
        tip = answers.holds(match.players[seat], public.open_hands[seat])
        if public.stage == "keep":
            tip = answers.holds("The pile", seat_view(match.state, seat).looking_at)
    elif public.stage in CHOOSING and not match.mode.phones:
        tip = "Peek, then give its number." if match.shares_a_screen else "Give its name or number."
        tip = tip if public.stage in ("give", "keep") else match.once(tip)
    elif match.shares_a_screen:
        verb = "Type" if match.mode.typed else "Say"
        tip = match.once(f"{verb} peek to see your cards, or ask: what can I do?")
    return joined(lines.waiting(public, match.players), tip)


def _pause(match: ChaosMatch) -> Conversation[Move]:
    """People have the whole pause, and computers speak only at its end."""
    public, play = match.public, match.public.announced
    assert play
    if match.state.news and match.state.news[-1].what != "announced":
        prompt = f"Back to {lines.whose_card(play, match.players)}."
    else:
        prompt = lines.announcement(play, match.players)
    prompt += " That's for the win!" if is_winning(public) else ""
    # With nobody at the table, it is the only moment at which an onlooker can say stop.
    watching = not match.people and not match.mode.typed
    if match.heard_aloud or watching or match.may_answer:
        if move := (yield from await_move(match, prompt)):
            return move
    else:
        yield from match.talk.say(prompt)
    match.heard_aloud = False
    for seat in public.setup.clockwise_from(play.seat):
        luck = match.luck(f"computer {seat}")
        if seat >= match.people and (move := computer_move(seat_view(match.state, seat), luck)):
            return move
    return Proceed()


def _make(match: ChaosMatch, move: Move) -> Conversation[None]:
    before = match.public
    yield from match.make(move)
    if match.public.waiting_for != match.peeking:
        if isinstance(move, Draw) and match.peeking == move.seat:
            yield from glance(match)
        match.peeking = None
    yield from match.show()
    news = [each for each in match.state.news if each.what != "announced"]  # that opens the pause
    # A screen shows a card landing, and its announcement has only just been heard.
    told = [lines.report(each, match.players) for each in news if each.what != "landed"]
    if match.shares_a_screen and any(each.what == "looked" for each in news):
        told.append(f"To see it, call: {match.players[before.turn]} peeks.")
    if match.state.playing:
        told += lines.close_to_winning(before, match.public, match.players)
    cue = next((CUES[each.what] for each in news if each.what in CUES), None)
    if len(match.public.results) > len(before.results):
        yield from _close_hand(match)
    elif told or cue:
        yield from match.talk.say(" ".join(told), cue)


def _close_hand(match: ChaosMatch) -> Conversation[None]:
    result = match.state.results[-1]
    yield RoundOver(match.by_name(result.points))
    if match.public.stage != "over":
        victory = lines.victory([match.players[seat] for seat in result.winners], " the hand")
        yield from match.talk.say(
            f"CHAOS! {victory} {lines.scores(match.players, match.totals)}", "chime"
        )


def _finish(match: ChaosMatch) -> Conversation[None]:
    state, players = match.state, match.players
    winners = tuple(players[seat] for seat in champions(state.setup, state.results))
    pad = tuple(PadRow(f"Hand {n}", hand.points) for n, hand in enumerate(state.results, 1))
    yield Result(players, winners, pad)
    yield replace(match.scene(), buttons=(), peeking=None)
    yield GameOver(
        winners, match.by_name(match.totals), dict(zip(players, state.tables, strict=True))
    )
    if state.setup.tournament:
        ending = (
            f"{lines.scores(players, match.totals)} {lines.victory(winners, ' the tournament')}"
        )
    else:
        ending = lines.victory(winners)
    yield Say(f"That spells CHAOS! {ending}", "fanfare", interrupted_by=ENOUGH)
