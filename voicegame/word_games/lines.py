"""What the host says in any word game. Where there are several ways, they take turns."""

TIME_UP = ("Out of time.", "Time's up.", "Not this time.", "The clock wins that one.")
PASSED = ("No problem.", "Fair enough.", "That was a tricky one.")
SAY_AGAIN = ("Say that again?", "Sorry, once more?", "What was that?")
TABLE_SAYS = {True: "The table allowed it.", False: "The table says no.", None: "Nobody objected."}
TAKE_MY_WORD = "All sorts of things could fit, so answers stand unless someone says challenge."
JUDGE_SAYS = {True: "The judge allowed it.", False: "The judge says no."}


def could_have_said(example: str | None) -> str:
    return f"You could have said {example}." if example else ""


def topic(round_number: int, rounds: int, title: str) -> str:
    opening = "Last round." if round_number == rounds > 1 else f"Round {round_number}."
    return f"{opening} {title}."
