"""One card: turn it, make sure that it can be answered, and ask for the answer."""

from voicegame.dialogue.events import CardTurned
from voicegame.dialogue.steps import Conversation
from voicegame.games.chattabox import lines
from voicegame.games.chattabox.match import ChattaboxMatch
from voicegame.games.chattabox.rules import SwapCard, TurnCard, letters_on
from voicegame.word_games.rules import Call
from voicegame.word_games.turn import take_turn


def play_card(match: ChattaboxMatch) -> Conversation[None]:
    if match.game.card is None:
        yield from match.make(TurnCard())
    if not (yield from _swap_while_impossible(match)):
        player = match.player
        yield from match.make(Call(None))
        yield from match.talk.say(f"There's no answer left, so {player} loses that card for free.")
        return
    card = match.game.card
    assert card is not None
    event = CardTurned(match.player, card, match.options.topics[match.game.round])
    yield from take_turn(
        match, event, f"{match.player}. {lines.your_letter(card)}", letters_on(card)
    )


def _swap_while_impossible(match: ChattaboxMatch) -> Conversation[bool]:
    """False if neither this card nor any spare one has an answer left."""
    game, used = match.game, match.used
    assert game.card is not None

    def possible(letter: str | None) -> bool:
        return bool(letter and match.judge.has_answer(match.topic, letters_on(letter), used))

    if possible(game.card):
        return True
    if not any(map(possible, {*game.deck, *game.discards})):
        return False
    while not possible(match.game.card):
        yield from match.make(SwapCard())
    yield from match.talk.say(f"There's no answer left for {game.card}, so here's another card.")
    return True
