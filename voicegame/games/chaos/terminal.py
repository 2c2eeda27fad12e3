"""CHAOS!, drawn for a terminal and as plain lines."""

from collections import Counter
from collections.abc import Iterable

from rich.console import Console, Group, RenderableType
from rich.text import Text

from voicegame.dialogue.scene import Scene
from voicegame.games.chaos.board import ChaosBoard, ChaosHand, Face, Place
from voicegame.games.chaos.rules.cards import WORD

BACKS = {"lavender": "medium_purple1", "yellow": "yellow"}
LETTER = "bold black on medium_purple1"
AIMED_AT = "bold white on red"
LONGEST_NAME = 14
BOXED_ROWS = 3


def draw_scene(scene: Scene, width: int, height: int) -> RenderableType:
    assert isinstance(scene.board, ChaosBoard)
    return draw_chaos(scene.board, peeked_hand(scene), width, height)


def new_plain_lines(scene: Scene, before: Scene) -> list[str]:
    now, old = (
        plain_lines(each.board, peeked_hand(each)) if isinstance(each.board, ChaosBoard) else []
        for each in (scene, before)
    )
    return [line for line in now if line not in old]


def peeked_hand(scene: Scene) -> ChaosHand | None:
    hand = None if scene.peeking is None else scene.secrets.get(scene.peeking)
    return hand if isinstance(hand, ChaosHand) else None


def draw_chaos(
    board: ChaosBoard, hand: ChaosHand | None, width: int, height: int
) -> RenderableType:
    """As the screen fills, the past goes first, then big cards, then the texts of the hand."""
    middle = [_piles(board), *_in_play(board)[-2:]]
    spare = height - 2 - len(middle) - len(board.players)
    private = _hand(board, hand, width, spare) if hand else []
    spare -= len(private)
    boxed = spare >= (BOXED_ROWS - 1) * len(board.players)
    seats = [row for seat in range(len(board.players)) for row in _seat(board, seat, boxed)]
    spare -= len(seats) - len(board.players)
    past = [line for line in board.recent if line not in (card.text for card in board.in_play)]
    recent = [Text(f" {line}", "dim") for line in past[-spare:]] if spare > 0 else []
    gap = [Text()] * (spare - len(recent))
    rows = [_title(board), _headline(board), *seats, *middle, *recent, *gap, *private]
    for row in rows:
        row.no_wrap, row.overflow = True, "ellipsis"
    return Group(*rows[-height:])


def _title(board: ChaosBoard) -> Text:
    parts = ["CHAOS!", *board.variants]
    parts += ["Open hands"] * board.open_hands + [f"Hand {board.hand_number}"] * board.keeps_score
    return Text(" · ".join(parts), "bold black on yellow", justify="center")


def _headline(board: ChaosBoard) -> Text:
    style = {"pause": "bold white on red", "turn": "bold cyan", "choosing": "bold cyan"}
    return Text(board.headline, style.get(board.phase, "bold black on green"), justify="center")


def _seat(board: ChaosBoard, seat: int, boxed: bool) -> list[Text]:
    place = board.places[seat]
    active = seat == (board.turn if board.waiting_for is None else board.waiting_for)
    name = Text(board.players[seat], "bold cyan" if active else "bold")
    name.truncate(min(LONGEST_NAME, max(map(len, board.players))), overflow="ellipsis", pad=True)
    row = Text.assemble(("▶ " if active else "  ", "bold cyan"), name)
    row.append(f" team {place.team} " if place.team else " ", "dim")
    if board.keeps_score:
        row.append(f"{place.score:2} pts ", "green")
    above, below = Text(" " * row.cell_len), Text(" " * row.cell_len)
    aimed_at = {card.target_card for card in board.in_play if card.target == seat}
    for label, card in _slots(place):
        style = "grey42" if not card else AIMED_AT if card in aimed_at else LETTER
        if boxed:
            edge = BACKS["lavender"] if card else style
            above.append("╭───╮", edge)
            row.append("│", edge).append(f" {label} ", style).append("│", edge)
            below.append("╰───╯", edge)
        else:
            row.append(f" {label} ", style).append(" ")
    row.append_text(_backs(place))
    if spares := _spares(place):
        row.append("  spare ", "dim")
        for card in spares:
            row.append(card, AIMED_AT if card in aimed_at else BACKS["lavender"]).append(" ")
    if place.hand:
        (below if boxed else row).append("  " + " ".join(face.title for face in place.hand))
    return [above, row, below] if boxed else [row]


def _slots(place: Place) -> list[tuple[str, str]]:
    """What to print for each letter of the word, and the card that fills it, if any."""
    return [
        (letter.lower().replace("!", "·"), "")
        if letter in place.missing
        else (letter, letter)
        if letter in place.table
        else ("W", "WILD")
        for letter in WORD
    ]


def _spares(place: Place) -> list[str]:
    return list((Counter(place.table) - Counter(card for _, card in _slots(place))).elements())


def _backs(place: Place) -> Text:
    backs = Text.assemble(
        (" hand ", "dim"),
        ("▮" * place.lavender, BACKS["lavender"]),
        ("▯" * place.yellow, BACKS["yellow"]),
    )
    return backs.append(" " * (6 - place.lavender - place.yellow))


def _piles(board: ChaosBoard) -> Text:
    piles = Text.assemble((" Pile ", "dim"), str(board.pile))
    if board.top_back:
        next_up = "letter" if board.top_back == "lavender" else "action"
        piles.append(f", {next_up} on top", BACKS[board.top_back])
    piles.append("   Discards ", "dim").append(str(board.discards))
    if top := board.top_discard:
        piles.append(f", {top.title} on top", BACKS[top.back])
    if board.discarded_letters:
        piles.append(f"  ({' '.join(board.discarded_letters)})", BACKS["lavender"])
    return piles


def _chip(face: Face) -> Text:
    words = face.name if face.back == "yellow" else face.title
    return Text.assemble(
        (f"\u00a0{words}\u00a0".replace(" ", "\u00a0"), f"bold black on {BACKS[face.back]}")
    )


def _in_play(board: ChaosBoard) -> list[Text]:
    return [
        Text.assemble(
            " ", (f" {each.card.title} ", f"bold black on {BACKS[each.card.back]}"), f" {each.text}"
        )
        for each in board.in_play
    ]


def _hand(board: ChaosBoard, hand: ChaosHand, width: int, room: int) -> list[Text]:
    def chips(title: str, cards: Iterable[Text]) -> list[Text]:
        line = Text(" ").join([Text(f" {title}:", "bold"), *cards])
        return list(line.wrap(Console(width=width), width))

    extras = chips(hand.seen_title, map(_chip, hand.seen)) if hand.seen else []
    extras += [Text(f" {hand.note}", "bold red")] if hand.note else []
    title = f"{board.players[hand.seat]}'s hand"
    if hand.numbered:
        numbered = [Text(f"{n}\u00a0") + _chip(face) for n, face in enumerate(hand.numbered, 1)]
        choices = chips(hand.question.rstrip("?"), numbered)
        from_the_pile = Counter(hand.numbered) != Counter(hand.cards)
        return (chips(title, map(_chip, hand.cards)) if from_the_pile else []) + extras + choices
    plain = [_chip(face) for face in hand.cards if not face.text]
    explained = [Text(" ") + _chip(face) + f" {face.text}" for face in hand.cards if face.text]
    in_full = chips(title, plain) + explained + extras
    return in_full if len(in_full) <= room else chips(title, map(_chip, hand.cards)) + extras


def plain_lines(board: ChaosBoard, hand: ChaosHand | None) -> list[str]:
    """The host's captions tell the story, so these are only the tables and any hand on show."""
    lines = [
        f"{name}'s table: {' '.join(place.table)}"
        for name, place in zip(board.players, board.places, strict=True)
        if place.table
    ]
    if hand:
        name = board.players[hand.seat]
        lines.append(f"{name}'s hand: {_names(hand.cards)}")
        lines += [f"{hand.seen_title}: {_names(hand.seen)}"] if hand.seen else []
        if hand.numbered:
            choices = (f"{n} {face.name}" for n, face in enumerate(hand.numbered, 1))
            lines.append(f"{hand.question} {', '.join(choices)}")
        lines += [hand.note] if hand.note else []
    return lines


def _names(faces: Iterable[Face]) -> str:
    return ", ".join(face.name for face in faces) or "empty"
