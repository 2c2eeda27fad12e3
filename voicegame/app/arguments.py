"""The command line as people type it, turned into the one that the commands take."""

from collections.abc import Collection
from contextlib import suppress
from itertools import takewhile

from voicegame.problem import Problem

NOT_A_GAMES_OPTIONS = ("--help", "--version")


def as_meant(typed: list[str], commands: Collection[str]) -> list[str]:
    if typed[:1] == ["help"]:
        return [*typed[1:], "--help"]
    first = next(iter(typed), "--help")
    if first not in (*commands, *NOT_A_GAMES_OPTIONS) and (first[:2] == "--" or _is_a_game(first)):
        typed = ["play", *typed]
    if typed[:1] == ["play"]:
        typed = _with_list_joined(typed, "--players", ",")
        typed = _with_list_joined(typed, "--topics", None)
    return typed


def _is_a_game(word: str) -> bool:
    from voicegame.games import game_named

    with suppress(Problem):
        return bool(game_named(word))
    return False


def _with_list_joined(typed: list[str], flag: str, a_space_means: str | None) -> list[str]:
    """The shell splits `Ana, Ben` and `Ana Ben` into words. With commas, they say where to cut."""
    if flag not in typed[:-1]:
        return typed
    start = typed.index(flag) + 1
    more = takewhile(lambda word: word[:1] != "-" and not _is_a_game(word), typed[start + 1 :])
    words = [typed[start], *more]
    if len(words) == 1 or any("," in word for word in words):
        joined = " ".join(words)
    elif a_space_means:
        joined = a_space_means.join(word for word in words if word not in ("and", "&"))
    else:
        raise Problem(
            f'For several, type {flag} {",".join(words)}. For one, type {flag} "{" ".join(words)}".'
        )
    return [*typed[:start], joined, *typed[start + len(words) :]]
