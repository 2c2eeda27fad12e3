"""What the host adds to the plain account: lessons, and how the race stands. All is public."""

from collections import Counter
from collections.abc import Iterable, Iterator

from voicegame.dialogue.phrases import joined, listed
from voicegame.dialogue.steps import Cue, Say
from voicegame.games.chaos import answers, lines, telling
from voicegame.games.chaos.faces import all_called, called
from voicegame.games.chaos.match import ChaosMatch
from voicegame.games.chaos.rules.cards import LETTERS, Card
from voicegame.games.chaos.rules.spelling import cards_to_go, wanted
from voicegame.games.chaos.rules.state import Happening
from voicegame.games.chaos.rules.view import Public, seat_view
from voicegame.games.chaos.sayings import CHOOSING
from voicegame.games.chaos.showing import is_winning

CUES: dict[str, Cue] = {"landed": "chime", "cancelled": "buzzer", "removed": "oops"}
HALFWAY = 3


def prompt(match: ChaosMatch, seat: int) -> str:
    public, patter = match.public, match.patter
    waiting = telling.waiting(public, match.players)
    if seat in match.mode.seated():
        return waiting
    if public.open_hands and not match.mode.screen:
        if public.stage == "keep":
            return joined(
                waiting, answers.holds("The pile", seat_view(match.state, seat).looking_at)
            )
        if public.stage in CHOOSING:
            return joined(waiting, answers.holds(match.players[seat], public.open_hands[seat]))
        how = patter.lesson(lines.HOW_TO_PLAY) or patter.once(lines.ASK_FOR_HAND)
        return joined(waiting, _explained(match, public.open_hands[seat]), how)
    if public.stage in CHOOSING and not match.mode.phones:
        how = lines.HOW_TO_CHOOSE[match.shares_a_screen]
        return joined(waiting, how if public.stage in ("give", "keep") else patter.once(how))
    verb = "Type" if match.mode.typed else "Say"
    peek = patter.once(lines.HOW_TO_PEEK, verb=verb) if match.shares_a_screen else ""
    return joined(waiting, peek or patter.lesson(lines.HOW_TO_PLAY))


def card_in_play(match: ChaosMatch) -> str:
    """The announcement comes last, since the pause for NOT! begins as it ends."""
    play, patter = match.public.announced, match.patter
    assert play
    for_the_win = lines.FOR_THE_WIN if is_winning(match.public) else ""
    if match.state.news and match.state.news[-1].what != "announced":
        return joined(telling.back_to(play, match.players), for_the_win)
    lesson = _explained(match, [play.card])
    if match.may_answer:
        is_a_cancel = play.card == "not" and play.target is None
        lesson = joined(
            lesson, patter.lesson(lines.NOT_ON_NOT if is_a_cancel else lines.PAUSE_FOR_NOT)
        )
    return joined(lesson, telling.announcement(play, match.players), for_the_win)


def after_a_move(match: ChaosMatch, before: Public) -> Say:
    match.patter.move_on()
    news = [each for each in match.state.news if each.what != "announced"]  # that opens the pause
    told = [line for each in news for line in _told(match, before, each)]
    cue = next((CUES[each.what] for each in news if each.what in CUES), None)
    if not match.state.playing or any(each.what in ("dealt", "undone") for each in news):
        return Say(joined(*told), cue)
    if warnings := list(_close_to_winning(match, before)):
        return Say(joined(*told, *warnings), "last-card")
    colour = next(filter(None, _colour(match, before)), "") if news else ""
    return Say(joined(*told, colour), cue)


def every_hand(match: ChaosMatch) -> str:
    hands = zip(match.players[: match.people], match.public.open_hands or (), strict=False)
    return joined(*(answers.holds(name, hand) for name, hand in hands))


def _told(match: ChaosMatch, before: Public, happening: Happening) -> Iterator[str]:
    players, patter, what = match.players, match.patter, happening.what
    if what == "drew":
        who, cards = players[happening.seat], telling.cards_in(happening)
        is_plain = happening.count == 1 and not happening.cards
        yield patter.vary(lines.DRAWS_ONE if is_plain else lines.DRAWS, who=who, cards=cards)
    elif what != "landed":  # a screen shows that, and its announcement has only just been heard
        yield telling.report(happening, players)
    if what == "dealt":
        yield "" if match.public.open_hands else patter.lesson(lines.BACKS)
        yield patter.lesson(lines.DEALER)
    elif what == "drew" and happening.seat < match.people:
        yield _explained(match, happening.cards)
    elif what == "cancelled" and happening.play and happening.play.card != "not":
        yield patter.lesson(lines.TURN_SPENT)
    elif what == "landed" and not match.mode.typed and happening.seat < match.people:
        yield patter.lesson(lines.CAN_UNDO)
    elif what == "opened":
        yield every_hand(match)
    elif what == "looked" and match.shares_a_screen:
        yield lines.TO_SEE_IT.format(who=players[before.turn])
    elif what in ("passed", "swapped") and not match.mode.screen:
        yield from _new_in_open_hands(match, before, swapped=what == "swapped")


def _new_in_open_hands(match: ChaosMatch, before: Public, *, swapped: bool) -> Iterator[str]:
    hands = zip(before.open_hands or (), match.public.open_hands or (), strict=True)
    for name, (old, new) in zip(match.players[: match.people], hands, strict=False):
        if swapped:
            yield answers.holds(name, new) if old != new else ""
        elif gained := list((Counter(new) - Counter(old)).elements()):
            yield lines.GETS.format(who=name, cards=all_called(gained))


def _explained(match: ChaosMatch, cards: Iterable[Card]) -> str:
    """Only ever for cards that the whole room has seen."""
    lessons = (lines.EXPLAINED[card] for card in cards if card in lines.EXPLAINED)
    return joined(*map(match.patter.lesson, lessons))


def _to_go(public: Public) -> list[int]:
    return [cards_to_go(public.setup, table) for table in public.tables]


def _leader(to_go: list[int]) -> int | None:
    return to_go.index(min(to_go)) if to_go.count(min(to_go)) == 1 else None


def _close_to_winning(match: ChaosMatch, before: Public) -> Iterator[str]:
    public, patter = match.public, match.patter
    now = _to_go(public)
    for seat, (old, new) in enumerate(zip(_to_go(before), now, strict=True)):
        if new == 1 < old:
            gaps = listed(
                [called(card) for card in wanted(public.setup, public.tables[seat])], "or"
            )
            yield patter.vary(lines.ONE_MORE, who=match.players[seat], wanted=gaps)
            if now.count(1) > 1:
                yield patter.flourish(lines.NECK_AND_NECK)


def _colour(match: ChaosMatch, before: Public) -> Iterator[str]:
    """Most telling first. Only the first that has something to say is used."""
    patter, players = match.patter, match.players
    was, now = _to_go(before), _to_go(match.public)
    for each in match.state.news:
        if each.what == "cancelled" and each.play:
            if each.play.card == "not":
                yield patter.flourish(lines.DUEL)
            elif now[each.play.seat] == 1 and each.play.card in (*LETTERS, "steal-table"):
                yield patter.flourish(lines.SAVED)
    for seat, (old, new) in enumerate(zip(was, now, strict=True)):
        if new < HALFWAY and _leader(now) == seat != _leader(was):
            yield patter.flourish(lines.NEW_LEADER, who=players[seat])
        gaps = wanted(match.public.setup, match.public.tables[seat])
        if new == len(gaps) == 2 < old and patter.chatty:
            both = " and the ".join(map(called, gaps))
            yield patter.aside(lines.TWO_MORE, who=players[seat], wanted=both)
        if new == HALFWAY < old:
            yield patter.flourish(lines.HALFWAY, who=players[seat])
        if new > old and new == max(now) and seat < match.people:
            yield patter.flourish(lines.SETBACK, who=players[seat])
