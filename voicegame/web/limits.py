"""How much a browser may ask of the server. Each limit is far above what a family needs."""

import time

LONGEST_MESSAGE = 64 * 1024  # bytes; a set-up form with 100 long topics fits
LONGEST_ANSWER = 200
MOST_CONNECTIONS = 400
MOST_CONNECTIONS_FROM_ONE_DEVICE = 40  # this machine itself is held only to the total
MOST_PAGES = {"viewer": 50, "player": 50, "judge": 10}  # counted apart, so viewers shut nobody out
SECONDS_TO_SAY_HELLO = 10
SECONDS_TO_TAKE_A_MESSAGE = 10
LONGEST_BACKLOG = 500  # messages waiting for one page
MOST_DEVICES_REMEMBERED = 1000


class Allowance:
    """`burst` at once, and then `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._at = float(burst), time.monotonic()

    def has_some(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        return self._left >= 1

    def take(self) -> bool:
        allowed = self.has_some()
        self._left -= allowed
        return allowed


class AllowanceEach(dict[str, Allowance]):
    """An allowance for each network address."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._terms = burst, per_second

    def __missing__(self, address: str) -> Allowance:
        if len(self) >= MOST_DEVICES_REMEMBERED:
            del self[next(iter(self))]
        return self.setdefault(address, Allowance(*self._terms))


def messages() -> Allowance:
    return Allowance(40, 10)


def requests() -> AllowanceEach:
    return AllowanceEach(1000, 100)


def sockets_opened() -> AllowanceEach:
    return AllowanceEach(200, 5)


def wrong_codes() -> AllowanceEach:
    return AllowanceEach(10, 1 / 10)
