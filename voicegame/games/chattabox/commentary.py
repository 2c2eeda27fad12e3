"""Which of Chattabox's lines fit the moment."""

from collections.abc import Sequence

from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.patter import Patter
from voicegame.dialogue.phrases import joined, listed
from voicegame.dialogue.steps import Say
from voicegame.games.chattabox import lines
from voicegame.games.chattabox.rules import Chattabox, cards_each, letters_on


def your_letter(card: str) -> str:
    return lines.YOUR_LETTER.format(letters=listed(letters_on(card), "or"))


def told(rules: str, options: GameOptions) -> str:
    return rules.format(cards=cards_each(len(options.players)), seconds=options.seconds)


def news(players: Sequence[str], before: Chattabox, after: Chattabox, patter: Patter) -> Say:
    """What the card that was face up in `before` has done to the round."""
    if not after.in_round:
        return Say()
    seat, missed = before.turn, after.played[-1].call.miss
    on_one = len(after.hands[seat]) == 1
    lessons = [patter.lesson(lines.PENALTY if missed else lines.CARD_GOES)]
    if before.card in ("M", "W"):
        lessons.append(patter.lesson(lines.M_AND_W))
    if missed and not before.deck:
        lessons.append(patter.lesson(lines.DECK_TURNED))
    if missed and on_one:
        lessons.append(patter.lesson(lines.MISS_ON_LAST) or patter.flourish(lines.STILL_ONE))
    if missed or not on_one:
        return Say(joined(*lessons))
    return Say(joined(*lessons, last_card(players, after, seat, patter)), "last-card")


def last_card(players: Sequence[str], game: Chattabox, seat: int, patter: Patter) -> str:
    on_one = on_their_last_card(game)
    in_full = patter.chatty and len(on_one) == 1
    call = patter.vary(lines.LAST_CARD if in_full else lines.LAST_CARD_BRIEFLY, name=players[seat])
    if len(on_one) == game.seats > 1:
        return joined(call, patter.flourish(lines.RACE if game.seats == 2 else lines.ALL_ON_ONE))
    return call


def on_their_last_card(game: Chattabox) -> list[int]:
    face_up = game.turn if game.card else None
    return [seat for seat, hand in enumerate(game.hands) if len(hand) + (seat == face_up) == 1]
