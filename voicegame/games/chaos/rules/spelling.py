"""What a card does to the tables, and when a table spells the word. All of it is public."""

from dataclasses import dataclass

from voicegame.games.chaos.rules.cards import (
    LETTERS,
    WORD,
    Card,
    Cards,
    as_letter,
    in_order,
    without,
)
from voicegame.games.chaos.rules.moves import Play
from voicegame.games.chaos.rules.setup import Setup
from voicegame.games.chaos.rules.state import Announced, Item, Tables, put

FIVE_LETTERS = WORD[:-1]


@dataclass(frozen=True)
class Outcome:
    tables: Tables
    completed: int | None = None  # the seat whose table wins


def gaps(table: Cards, word: Cards = WORD) -> Cards:
    return tuple(letter for letter in word if letter not in table)


def shortfall(table: Cards, word: Cards = WORD) -> int:
    """How many letters are wanting, once each WILD has filled a gap."""
    return max(0, len(gaps(table, word)) - table.count("WILD"))


def cards_to_go(setup: Setup, table: Cards) -> int:
    """For a table that has not won. In Perfect Order any ! already there came early: it is dead."""
    return shortfall(table, FIVE_LETTERS) + 1 if setup.perfect_order else shortfall(table)


def wanted(setup: Setup, table: Cards) -> Cards:
    """The plain letters that would bring this table nearer to a win."""
    if not setup.perfect_order:
        return gaps(table)
    return gaps(table, FIVE_LETTERS) if shortfall(table, FIVE_LETTERS) else ("!",)


def completes(setup: Setup, table: Cards, arriving: Card) -> bool:
    if setup.perfect_order:
        return arriving in ("!", "WILD") and not shortfall(table, FIVE_LETTERS)
    return not shortfall((*table, arriving))


def touches_tables(play: Play) -> bool:
    moves_a_card = play.card in (*LETTERS, "not", "discard-table", "steal-table", "trade")
    return moves_a_card and play.target is not None


def outcome(setup: Setup, tables: Tables, play: Play) -> Outcome | None:
    """The tables once the card takes effect, or None if what it was aimed at has gone."""
    if play.target is None or not touches_tables(play):
        return Outcome(tables)
    if play.card in LETTERS:
        return _arrive(setup, tables, (play.target, play.card))
    theirs = as_letter(play.named or "")
    if theirs not in tables[play.target] or not set(play.giving) <= set(tables[play.seat]):
        return None
    tables = put(tables, play.target, without(tables[play.target], theirs))
    if play.card == "steal-table":
        return _arrive(setup, tables, (play.seat, theirs))
    if play.card == "trade":
        tables = put(tables, play.seat, without(tables[play.seat], *play.giving))
        # The active player comes first, and so wins a trade that completes both tables.
        return _arrive(setup, tables, (play.seat, theirs), (play.target, play.giving[0]))
    return Outcome(tables)


def _arrive(setup: Setup, tables: Tables, *arrivals: tuple[int, Card]) -> Outcome:
    completed = [seat for seat, card in arrivals if completes(setup, tables[seat], card)]
    for seat, card in arrivals:
        tables = put(tables, seat, in_order((*tables[seat], card)))
    return Outcome(tables, completed[0] if completed else None)


def if_unopposed(setup: Setup, tables: Tables, agenda: tuple[Item, ...]) -> Outcome:
    """Where the announced cards lead if nobody says NOT! again."""
    result = Outcome(tables)
    plays = [item.play for item in agenda if isinstance(item, Announced)]
    while plays:
        play = plays.pop()
        if play.card == "not" and play.target is None:
            plays.pop()
        else:
            result = outcome(setup, result.tables, play) or result
    return result
