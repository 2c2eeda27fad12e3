"""Every legal move as a few taps. A seat's menu is as secret as its hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from voicegame.dialogue.scene import Button
from voicegame.games.chaos.faces import called
from voicegame.games.chaos.narrowing import fork
from voicegame.games.chaos.rules.legal import legal_moves
from voicegame.games.chaos.rules.moves import Choose, Play, SeatMove
from voicegame.games.chaos.rules.view import SeatView
from voicegame.games.chaos.sayings import CHOOSING, in_words

MOST_MOVES_LISTED = 6  # more than this are reached by way of a question
# Any NOT! but the plain answer to another player's card. It always asks before it is played.
AIM_A_NOT = "not-table"

# What a tap leaves: one move to make, several to choose among, or none to go back.
Left: TypeAlias = list[SeatMove]


@dataclass(frozen=True)
class Menu:
    question: str = ""
    buttons: dict[Button, Left] = field(default_factory=dict)


def menu_for(view: SeatView, players: Sequence[str], draft: Left, move: int, nots: int) -> Menu:
    """`draft` is what the seat's taps have left so far.

    Buttons carry the number of the move, so that a late tap is dropped. Aiming a NOT! at a table
    takes several taps while play goes on, so those buttons last until the next NOT! is played.
    """
    seat, stage = view.seat, view.public.stage
    groups: dict[str, Left] = {}
    for legal in legal_moves(view):
        groups.setdefault(_group(legal, view), []).append(legal)

    def button(label: str, command: str, left: Left) -> tuple[Button, Left]:
        lasting = command != "not" and all(
            _group(each, view) == AIM_A_NOT for each in left or draft
        )
        about = f"not {nots}" if lasting else f"move {move}"
        return Button(seat, label, command, about, tone="no" if command == "not" else "plain"), left

    def named_in_full(left: Left, otherwise: str) -> str:
        return _label(left[0], view, players) if len(left) == 1 else otherwise

    answer = [button("NOT!", "not", groups.pop("not"))] if "not" in groups else []
    draft = [each for each in draft if each in groups.get(_group(each, view), ())]
    if draft:
        question, ways = "Which one?", {_label(each, view, players): [each] for each in draft}
        if len(draft) > MOST_MOVES_LISTED:
            split = fork(draft, players)
            question = split.question
            ways = {named_in_full(left, way): left for way, left in split.ways.items()}
        choices = [button(label, label, left) for label, left in ways.items()]
        return Menu(question, dict([*choices, button("Back", "back", []), *answer]))

    choices = [
        button("Aim a NOT!" if group == AIM_A_NOT else named_in_full(left, group), group, left)
        for group, left in groups.items()
    ]
    question = ""
    if view.public.waiting_for == seat:
        asking = {"turn": "Draw, or play a card", "letters": "Play a letter?"}
        question = asking.get(stage) or f"Which card will you {CHOOSING[stage]}?"
    return Menu(question, dict([*choices, *answer]))


def _label(move: SeatMove, view: SeatView, players: Sequence[str]) -> str:
    if isinstance(move, Play) and _group(move, view) == AIM_A_NOT:
        if move.target is None:
            return "Cancel your own card"
        if move.target == view.seat:
            return f"Throw away your own {called(move.named)}"
    return in_words(move, players, view.public.stage)


def _group(move: SeatMove, view: SeatView) -> str:
    if isinstance(move, Play) and move.card == "not":
        in_play = view.public.announced
        answers_another = move.target is None and in_play and in_play.seat != view.seat
        return "not" if answers_another else AIM_A_NOT
    return called(move.card) if isinstance(move, Play | Choose) else move.kind
