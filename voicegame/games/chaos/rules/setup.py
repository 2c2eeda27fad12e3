"""The number of seats and the variants, which hold for a whole game."""

from dataclasses import dataclass

from voicegame.problem import Problem

HAND_SIZE = 5
HAND_LIMIT = 6
MOST_SEATS = 8


@dataclass(frozen=True)
class Setup:
    seats: int
    partners: bool = False
    perfect_order: bool = False
    mass: bool = False
    tournament: bool = False

    @property
    def decks(self) -> int:
        return 2 if self.mass or self.seats > 4 else 1

    def partner(self, seat: int) -> int | None:
        return (seat + self.seats // 2) % self.seats if self.partners else None

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that win when this one does."""
        partner = self.partner(seat)
        return (seat,) if partner is None else tuple(sorted((seat, partner)))

    def clockwise_from(self, seat: int) -> tuple[int, ...]:
        return tuple((seat + step) % self.seats for step in range(self.seats))


def check_setup(setup: Setup) -> None:
    seats = setup.seats
    if seats < 2:
        raise Problem("CHAOS! needs two players or more. Add a name, or a computer with --bots 1.")
    if seats > MOST_SEATS:
        raise Problem(f"CHAOS! seats {MOST_SEATS} at most, computers included, not {seats}.")
    if setup.partners and seats not in (4, 6):
        raise Problem(f"Partners needs four or six players, computers included, not {seats}.")
    if seats > 4 and not (setup.mass or setup.partners):
        raise Problem(f"{seats} players need two decks. Choose Mass CHAOS! (--variant mass).")
