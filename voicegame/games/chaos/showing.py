"""The board, built from the public view, and a hand, built from one seat's."""

from collections.abc import Sequence

from voicegame.games.chaos import telling
from voicegame.games.chaos.board import ChaosBoard, ChaosHand, InPlay, Phase, Place
from voicegame.games.chaos.faces import FACES, faces
from voicegame.games.chaos.rules.cards import LETTERS, Cards, different
from voicegame.games.chaos.rules.scoring import champions, totals
from voicegame.games.chaos.rules.spelling import (
    FIVE_LETTERS,
    cards_to_go,
    gaps,
    if_unopposed,
    touches_tables,
    wanted,
)
from voicegame.games.chaos.rules.state import Task
from voicegame.games.chaos.rules.view import Public, SeatView

PAUSE_SECONDS = 2.0
WINNING_PAUSE_SECONDS = 5.0


def is_winning(public: Public) -> bool:
    return if_unopposed(public.setup, public.tables, public.agenda).completed is not None


def pause_seconds(public: Public) -> float:
    return WINNING_PAUSE_SECONDS if is_winning(public) else PAUSE_SECONDS


def board_of(
    public: Public, players: tuple[str, ...], people: int, recent: Sequence[str]
) -> ChaosBoard:
    setup, between_hands = public.setup, public.stage in ("deal", "over")
    won = champions(setup, public.results) or (public.results[-1].winners if public.results else ())
    winners = tuple(players[seat] for seat in won) if between_hands else ()
    phase, headline = _moment(public, players, winners)
    variants = {
        "Partners": setup.partners,
        "Perfect Order": setup.perfect_order,
        "Mass CHAOS!": setup.mass,
        "Tournament": setup.tournament,
    }
    return ChaosBoard(
        players=players,
        phase=phase,
        headline=headline,
        places=tuple(_place(public, seat, seat >= people) for seat in range(setup.seats)),
        turn=None if between_hands else public.turn,
        waiting_for=public.waiting_for,
        pile=public.pile,
        top_back=public.top_back,
        discards=len(public.discards),
        top_discard=FACES[public.discards[-1]] if public.discards else None,
        discarded_letters=different(card for card in public.discards if card in LETTERS),
        in_play=tuple(
            InPlay(
                play.seat,
                FACES[play.card],
                telling.announcement(play, players),
                play.target,
                play.named if touches_tables(play) else None,
            )
            for play in (item.play for item in public.agenda if not isinstance(item, Task))
        ),
        pause_seconds=pause_seconds(public) if phase == "pause" else 0.0,
        winning=phase == "pause" and is_winning(public),
        recent=tuple(recent),
        hand_number=max(1, len(public.results) + (not between_hands)),
        variants=tuple(title for title, chosen in variants.items() if chosen),
        open_hands=public.open_hands is not None,
        keeps_score=setup.tournament,
        winners=winners,
    )


def _moment(public: Public, players: Sequence[str], winners: Sequence[str]) -> tuple[Phase, str]:
    match public.stage:
        case "over":
            return "game-over", telling.victory(winners)
        case "deal" if winners:
            return "hand-over", telling.victory(winners, " the hand")
        case "deal" | "shuffle" | "pick":
            return "choosing", "Shuffling"
        case "pause":
            return "pause", "Last chance for NOT!" if is_winning(public) else "Pause for NOT!"
    headline = telling.waiting(public, players).removesuffix(".")
    return "turn" if public.stage == "turn" else "choosing", headline


def _place(public: Public, seat: int, computer: bool) -> Place:
    setup, dealt = public.setup, bool(public.tables)
    table = public.tables[seat] if dealt else ()
    missing = gaps(table)[table.count("WILD") :]
    if setup.perfect_order:
        ended = public.stage in ("deal", "over") and public.results
        won = ended and seat in public.results[-1].winners and not missing
        missing = () if won else (*gaps(table, FIVE_LETTERS)[table.count("WILD") :], "!")
    return Place(
        table=table,
        missing=missing,
        lavender=public.lavender[seat] if dealt else 0,
        yellow=public.yellow[seat] if dealt else 0,
        hand=faces(public.open_hands[seat]) if public.open_hands else None,
        team=setup.side(seat)[0] + 1 if setup.partners else None,
        score=totals(setup, public.results)[seat],
        computer=computer,
        wins_with=wanted(setup, table) if cards_to_go(setup, table) == 1 else (),
    )


def hand_of(
    view: SeatView, players: Sequence[str], question: str, note: str, numbered: Cards
) -> ChaosHand:
    seen, title = view.seen, ""
    if seen:
        owner = "" if seen.owner is None else players[seen.owner]
        title = {
            "drew": "You drew",
            "received": f"From {owner}",
            "lost": f"{owner} took",
            "hand": f"{owner}'s hand",
            "shown": f"{owner} showed",
        }[seen.what]
    return ChaosHand(
        view.seat,
        faces(view.hand),
        question,
        note,
        title,
        faces(seen.cards if seen else ()),
        faces(numbered),
    )
