"""The host's script. Where there are several ways to say a thing, they take turns."""

from collections.abc import Sequence

from voicegame.dialogue.phrases import counted, listed

WELCOME = ("Welcome to Alphabet!", "It's time for Alphabet!")
YOUR_GO = "Your go."
IS_OUT = ("{} is out.", "{} sits out until the next round.", "That's {} out for now.")
LAST_ONE_IN = ("{} is the last one in!", "{} takes the round!", "That round goes to {}!")
NO_ANSWERS_LEFT = "There's no answer left for those letters."
FEW_LETTERS = 6  # from here on, the host reads them out


def rules(seconds: float) -> str:
    return (
        f"I name a topic. On your go, you have {seconds:g} seconds to say something that fits. "
        "Its first letter is then used up. Q, U, V, X, Y and Z are not in play. "
        "Run out of time, or pass, and you're out of the round. The last one in wins it. "
        "If I get one wrong, say challenge."
    )


def your_go(free: str) -> str:
    if len(free) == 1:
        return f"The last letter is {free}."
    return f"You have {listed(free, 'or')}." if len(free) <= FEW_LETTERS else YOUR_GO


def used_up(letter: str) -> str:
    return f"That's {letter} gone."


def all_still_in(winners: Sequence[str]) -> str:
    return f"{listed(winners)} are still in, so they share the round!"


def rounds_won(players: Sequence[str], wins: Sequence[int]) -> str:
    ranked = sorted(zip(players, wins, strict=True), key=lambda pair: -pair[1])
    told = [f"{name} has won {counted(won, 'round')}." for name, won in ranked if won]
    return " ".join(told) or "Nobody has won a round yet."


def victory(winners: Sequence[str], wins: int) -> str:
    if len(winners) == 1:
        return f"With {counted(wins, 'round')} won, the winner is {winners[0]}!"
    return f"It's a tie! {listed(winners)} share the win, with {counted(wins, 'round')} each."
