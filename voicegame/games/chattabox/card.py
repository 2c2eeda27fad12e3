"""One card: turn it, make sure that it can be answered, and ask for the answer."""

from collections.abc import Callable

from voicegame.dialogue.events import CardTurned
from voicegame.dialogue.phrases import joined
from voicegame.dialogue.steps import Conversation
from voicegame.games.chattabox import lines
from voicegame.games.chattabox.commentary import your_letter
from voicegame.games.chattabox.match import ChattaboxMatch
from voicegame.games.chattabox.rules import DECK, SwapCard, TurnCard, letters_on
from voicegame.word_games.helping import kindest
from voicegame.word_games.rules import Call
from voicegame.word_games.turn import take_turn


def play_card(match: ChattaboxMatch) -> Conversation[None]:
    if match.game.card is None:
        yield from match.make(TurnCard())
    judge, topic, used = match.judge, match.topic, match.used
    if match.is_helped:  # nobody has seen the card, so nobody need be told
        kind = kindest(judge, topic, map(letters_on, DECK), used)
        yield from _swap_until(match, kind.__contains__)
    seat, player, dealt = match.game.turn, match.player, match.game.card
    if not (yield from _swap_until(match, lambda letters: judge.has_answer(topic, letters, used))):
        yield from match.make(Call(None))
        free = match.patter.vary(lines.FREE_CARD, name=player)
        yield from match.talk.say(joined(free, match.last_card(seat)))
        return
    card = match.game.card
    assert card is not None
    if card != dealt:
        yield from match.talk.say(match.patter.vary(lines.SWAPPED, letter=dealt))
    event = CardTurned(player, card, match.topics[match.game.round])
    yield from take_turn(match, event, f"{player}. {your_letter(card)}", letters_on(card))


def _swap_until(match: ChattaboxMatch, suits: Callable[[str], bool]) -> Conversation[bool]:
    """False if neither this card nor any spare one suits."""
    game = match.game
    assert game.card is not None
    cards = dict.fromkeys((game.card, *game.deck, *game.discards))
    if not any(suits(letters_on(card)) for card in cards):
        return False
    while match.game.card and not suits(letters_on(match.game.card)):
        yield from match.make(SwapCard())
    return True
