"""The plain account of a game: what has just happened, and what the table is waiting for."""

from collections.abc import Sequence

from voicegame.dialogue.phrases import counted, listed
from voicegame.games.chaos import lines
from voicegame.games.chaos.faces import all_called, called, one
from voicegame.games.chaos.rules.cards import DECK, LETTERS
from voicegame.games.chaos.rules.moves import Play
from voicegame.games.chaos.rules.setup import Setup
from voicegame.games.chaos.rules.state import Happening
from voicegame.games.chaos.rules.view import Public


def variant_rules(setup: Setup, players: Sequence[str]) -> list[str]:
    teams = dict.fromkeys(setup.side(seat) for seat in range(setup.seats))
    pairs = ". ".join(" with ".join(players[seat] for seat in team) for team in teams)
    rules = (
        (setup.partners, lines.PARTNERS.format(pairs=pairs)),
        (setup.perfect_order, lines.PERFECT_ORDER),
        (setup.decks > 1, lines.TWO_DECKS),
        (setup.tournament, lines.TOURNAMENT),
    )
    return [rule for applies, rule in rules if applies]


def announcement(play: Play, players: Sequence[str]) -> str:
    blanks = _blanks(play, players)
    if play.card in LETTERS:
        place = "" if play.target == play.seat else lines.ON_THEIR_TABLE.format(**blanks)
        cost = lines.GIVING_UP.format(**blanks) if play.giving else ""
        return lines.PLAYS_A_LETTER.format(**blanks, place=place, cost=cost)
    if play.card == "not" and play.target is None:
        return lines.SAYS_NOT.format(**blanks)
    return lines.PLAYS_AN_ACTION.format(**blanks, effect=lines.EFFECTS[play.card].format(**blanks))


def back_to(play: Play, players: Sequence[str]) -> str:
    return lines.BACK_TO.format(**_blanks(play, players))


def report(happening: Happening, players: Sequence[str]) -> str:
    what: str = happening.what
    play = happening.play
    blanks = _blanks(play, players) if play else {}
    if play and what == "announced":
        return announcement(play, players)
    if play and what == "landed" and play.card in LETTERS:
        what = "laid"
    if play and what == "guessed-wrong" and not happening.cards:
        what += "-unseen" if happening.count else "-none"
        kind = play.card.removeprefix("guess-")
        blanks |= {"kind": kind, "some": counted(happening.count, kind)}
    blanks |= {"who": players[happening.seat], "cards": cards_in(happening)}
    return lines.REPORTS[what].format(**blanks)


def cards_in(happening: Happening) -> str:
    """By name if they were face up."""
    unseen = counted(happening.count, "card") if happening.count > 1 else "a card"
    return listed([one(card).rstrip("!") for card in happening.cards]) or unseen


def waiting(public: Public, players: Sequence[str]) -> str:
    assert public.waiting_for is not None
    return lines.WAITING.get(public.stage, lines.TURN).format(who=players[public.waiting_for])


def scores(players: Sequence[str], totals: Sequence[int]) -> str:
    (first, most), *rest = sorted(zip(players, totals, strict=True), key=lambda pair: -pair[1])
    leader = lines.SCORES.format(first=first, points=counted(most, "point"))
    return f"{listed([leader, *(f'{name} has {total}' for name, total in rest)])}."


def victory(winners: Sequence[str], line: str = lines.WINS) -> str:
    return line.format(names=listed(winners), win="wins" if len(winners) == 1 else "win")


def _blanks(play: Play, players: Sequence[str]) -> dict[str, str]:
    who, family = players[play.seat], DECK[play.card].family.rstrip("!")
    one_named = one(play.named) if play.named else ""
    return {
        "who": who,
        "them": "" if play.target is None else players[play.target],
        "card": called(play.card),
        "family": family,
        "whose_card": f"{who}'s {called(play.card) if play.card in LETTERS else family}",
        "named": called(play.named),
        "one_named": one_named,
        "one_guessed": one_named.rstrip("!"),
        "a_kind": "a letter" if play.named == "lavender" else "an action",
        "giving": all_called(play.giving),
        "one_given": one(play.giving[0]) if play.giving else "",
    }
