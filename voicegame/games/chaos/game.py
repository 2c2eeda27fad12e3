"""A whole game of CHAOS!, from the welcome to the winner."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.dialogue.commands import Command
from voicegame.dialogue.events import GameOver, RoundOver
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.phrases import joined
from voicegame.dialogue.result import PadRow, Result
from voicegame.dialogue.scene import Button
from voicegame.dialogue.steps import Conversation, Prepare, Say, Stopped
from voicegame.dialogue.table_talk import ENOUGH
from voicegame.dialogue.teaching import explain
from voicegame.games.chaos import answers, commentary, lines, telling
from voicegame.games.chaos.deciding import await_move
from voicegame.games.chaos.match import ChaosMatch
from voicegame.games.chaos.peeking import glance, peek_in_turn
from voicegame.games.chaos.refusals import NOT_TAKEN
from voicegame.games.chaos.rules.chance import chance_move
from voicegame.games.chaos.rules.computer import computer_move
from voicegame.games.chaos.rules.moves import Draw, Move, OpenHands, Proceed
from voicegame.games.chaos.rules.scoring import champions
from voicegame.games.chaos.rules.view import seat_view

QUESTION_SECONDS = 6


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
    setup, patter = match.state.setup, match.patter
    greeting = lines.WELCOME_BACK if resumed else patter.any_of(lines.WELCOME)
    yield from match.talk.say(
        joined(greeting, *telling.variant_rules(setup, match.players)), "opening"
    )
    yield Prepare((*(lines.TURN.format(who=name) for name in match.players), "Draw?", NOT_TAKEN))
    was_open = match.state.open_hands
    open_hands = bool(match.people) and not mode.screen and not mode.phones
    if asking and mode.phones and not mode.screen and not match.state.open_hands:
        open_hands = not (yield from match.talk.yes_or_no(lines.HAS_PHONES, QUESTION_SECONDS))
    if open_hands and match.state.playing and not match.state.open_hands:
        if asking and not (
            yield from match.talk.yes_or_no(lines.TURN_THEM_UP, match.talk.patience)
        ):
            raise Stopped
        yield from _make(match, OpenHands())
    if open_hands:
        yield from match.talk.say(lines.OPEN_HANDS)
    if resumed and match.state.playing:
        hands = commentary.every_hand(match) if was_open and not mode.screen else ""
        yield from match.talk.say(joined(answers.tables(match.public, match.players), hands))
        if asking and mode.browser and match.may_answer:
            yield from _wait_for_seats(match)
    elif match.people and not resumed:
        aim = joined(lines.AIM, lines.PARTNERS_SHARE if setup.partners else "")
        yield from explain(match.talk, patter, aim, lines.RULES)
    return open_hands


def _wait_for_seats(match: ChaosMatch) -> Conversation[None]:
    """A card is in play, and whoever would cancel it may not have found their phone yet."""
    ready = Button("judge", "Ready", Command.READY, "resumed", key="\n", tone="yes")
    yield from match.show(ready, moves=False)
    yield from match.talk.wait_until_ready(lines.CARD_IN_PLAY)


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
        yield from match.talk.wait_until_ready(lines.NEXT_HAND[match.mode.keyboard_only])
    yield from _make(match, chance_move(match.state, match.dealing_luck, open_hands))
    if open_hands:
        yield from match.talk.say(commentary.every_hand(match))
    elif asking and match.shares_a_screen:
        yield from peek_in_turn(match)


def _take_turn(match: ChaosMatch, seat: int) -> Conversation[None]:
    if seat < match.people:
        move = yield from await_move(match, commentary.prompt(match, seat))
    else:
        move = computer_move(seat_view(match.state, seat), match.luck("computer"))
        match.heard_aloud = False
    assert move
    yield from _make(match, move)


def _pause(match: ChaosMatch) -> Conversation[Move]:
    """People have the whole pause, and computers speak only at its end."""
    public, play = match.public, match.public.announced
    assert play
    prompt = commentary.card_in_play(match)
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
    told = commentary.after_a_move(match, before)
    if len(match.public.results) > len(before.results):
        yield from _close_hand(match)
    elif told.text or told.cue:
        yield from match.talk.say(told.text, told.cue)


def _close_hand(match: ChaosMatch) -> Conversation[None]:
    result, players = match.state.results[-1], match.players
    yield RoundOver(match.by_name(result.points))
    match.patter.new_round()
    if match.public.stage != "over":
        victory = telling.victory([players[seat] for seat in result.winners], lines.HAND_WON)
        points = match.patter.lesson(lines.TOURNAMENT_POINTS)
        scores = telling.scores(players, match.totals)
        yield from match.talk.say(joined(victory, points, scores), "round-won")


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
        yield Say(joined(lines.SPELLS_CHAOS, lines.BUILD_UP), "round-won")
        yield Say(cue="drumroll")
        victory = telling.victory(winners, lines.WINS_THE_TOURNAMENT)
        ending = joined(victory, telling.scores(players, match.totals))
    else:
        ending = joined(lines.SPELLS_CHAOS, telling.victory(winners))
    yield Say(ending, "fanfare", interrupted_by=ENOUGH)
