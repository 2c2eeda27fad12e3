"""The host's script. Where there are several ways to say a thing, they take turns."""

from collections.abc import Sequence

from voicegame.dialogue.phrases import counted, listed

WELCOME = ("Welcome to Chattabox!", "It's time for Chattabox!", "Hello, and welcome to Chattabox!")
ROUND_WON = ("{} is out of cards!", "{} takes the round!", "That round goes to {}!")


def rules(seconds: float) -> str:
    return (
        f"I name a topic, then give you a letter. You have {seconds:g} seconds to say something "
        "that fits. Miss, and you take a card. No repeats. A person can go by first or last name. "
        "The first one out of cards wins the round, and the others score what they hold. "
        "Lowest total wins. If I get one wrong, say challenge."
    )


def your_letter(letter: str) -> str:
    return f"Your letter is {'M or W' if letter in 'MW' else letter}."


def totals(players: Sequence[str], scores: Sequence[int]) -> str:
    ranked = sorted(zip(players, scores, strict=True), key=lambda pair: pair[1])
    return " ".join(f"{name} has {score}." for name, score in ranked)


def standings(players: Sequence[str], scores: Sequence[int]) -> str:
    """A big table hears only who leads, and can ask for the rest."""
    if len(players) <= 4:
        return totals(players, scores)
    leaders = [name for name, score in zip(players, scores, strict=True) if score == min(scores)]
    return f"{listed(leaders)} {'leads' if len(leaders) == 1 else 'lead'} with {min(scores)}."


def victory(winners: Sequence[str], total: int) -> str:
    if len(winners) == 1:
        return f"{winners[0]} wins, with {counted(total, 'point')}!"
    return f"It's a tie! {listed(winners)} share the win, with {counted(total, 'point')}."
