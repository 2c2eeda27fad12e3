"""How often a spoken CHAOS! command becomes the right move or the right question.

Synthetic voices say commands from seeded games, and the game's own listener and parser hear them.
Given a folder with speech/commands.tsv and speech/cases.tsv, real recordings are reported too.
Run: python scripts/bench/chaos_speech.py [FOLDER]    (about four minutes)
"""

import argparse
import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.options import PlayMode
from voicegame.dialogue.steps import Ask, Conversation, OneOf, Reply, Said, Say, Stopped
from voicegame.dialogue.table_talk import TableTalk
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.games.chaos.faces import SPELLED, called, one
from voicegame.games.chaos.rules.cards import LETTERS
from voicegame.games.chaos.rules.chance import chance_move
from voicegame.games.chaos.rules.computer import computer_move
from voicegame.games.chaos.rules.game import apply
from voicegame.games.chaos.rules.moves import Choose, Done, Draw, Play, Proceed, SeatMove
from voicegame.games.chaos.rules.setup import Setup
from voicegame.games.chaos.rules.state import State
from voicegame.games.chaos.rules.view import public_view, seat_view
from voicegame.games.chaos.sayings import CHOOSING
from voicegame.games.chaos.understanding import ByNumber, Confirm, Ear, Query, Understood, WhichOne
from voicegame.games.chaos.words import NUMBERS
from voicegame.hearing.engines import open_recogniser
from voicegame.hearing.listener import Listener
from voicegame.hearing.recording import read_recording
from voicegame.judge.ruling import Hearing
from voicegame.voice.synthetic import synthetic_speech, synthetic_voices

RIGHT_TARGET, WRONG_TARGET = 0.95, 0.01
NAMES = (
    *("Ana", "Ben", "Chloe", "David", "Emma", "Grandma", "Dad", "Priya", "Jack", "Lucy", "Omar"),
    *("Sophie", "Tom", "Maya", "Leo", "Hannah", "Sam", "Mum", "Noah", "Grace", "Charlie", "Zoe"),
)
QUESTIONS = ("what's on the table?", "what can I do?", "whose turn is it?", "what does steal do?")
# In a hundred commands. Real games have more draws, which are the easiest to hear.
MIX = {"letter": 25, "action": 25, "draw": 10, "not": 10, "which one": 15}
MIX |= {"choose": 5, "question": 5, "yes or no": 5}
ROOM_NOISE = 0.001


@dataclass(frozen=True)
class Case:
    kind: str
    words: str
    ear: Ear
    meant: Understood
    asked: Query | None = None


def wordings(move: SeatMove, ear: Ear, luck: Random) -> list[str]:
    """As players might put it. Some of these are among the phrases listened for, and some not."""

    def letter(card: str | None) -> str:
        if card == "!":
            return luck.choice(("exclamation mark", "bang"))
        if card in SPELLED:
            return f"{card} for {SPELLED[card]}" if spells else card
        return called(card).lower().rstrip("!")

    who, spells = ear.players[move.seat], luck.random() < 0.3
    if isinstance(move, Draw):
        return ["draw", "draw a card", "I'll draw", "draw please", f"{who} draws"]
    if isinstance(move, Done):
        return ["done", "I'm done"]
    if isinstance(move, Choose):
        return [f"{CHOOSING[ear.public.stage]} the {letter(move.card)}"]
    assert isinstance(move, Play)
    them = "" if move.target is None else ear.players[move.target]
    card, named, mine = letter(move.card), letter(move.named), list(map(letter, move.giving))
    if move.card == "WILD":
        return [f"play the wild for my {mine[0]} and {mine[1]}"]
    if move.card in LETTERS:
        return [f"play the {card}", f"play {card}", f"I'll play my {card}", f"put down the {card}"]
    match move.card:
        case "not" if not them:
            return [f"{who} says not"]
        case "not":
            return [f"{who} says not {them}'s {named}"]
        case "steal-table":
            return [f"steal {them}'s {named}", f"steal the {named} from {them}"]
        case "discard-table":
            return [f"discard {them}'s {named}"]
        case "trade":
            return [f"{verb} my {mine[0]} for {them}'s {named}" for verb in ("trade", "swap")]
        case "guess-letter" | "guess-action":
            return [f"{i}guess {them} has {one(move.named).rstrip('!')}" for i in ("", "I ")]
        case "steal-hand":
            kind = "a letter" if move.named == "lavender" else "an action"
            return [f"steal {kind} from {them}'s hand"]
        case "discard-hand":
            return [f"make {them} discard two"]
        case "look-hand":
            return [f"look at {them}'s hand", f"look at {them}'s cards"]
        case "pass-hands":
            return [f"swap hands with {them}"]
        case "take-discard":
            return [f"take the {named}", f"take the {named} from the discard pile"]
    return [card]


def cases_from(seed: int) -> Iterator[Case]:
    """Everything said in one game, in which computer players make the people's choices."""
    luck = Random(seed)
    players = tuple(luck.sample(NAMES, luck.choice((2, 3, 4))))
    state = State(Setup(len(players)))
    while (public := public_view(state)).stage != "over":
        if public.waiting_for is None and public.stage != "pause":
            state = apply(state, chance_move(state, luck, open_hands=False))
            continue
        seats = range(len(players)) if public.waiting_for is None else [public.waiting_for]
        move = next(filter(None, (computer_move(seat_view(state, s), luck) for s in seats)), None)
        if move:
            yield from _ways_to_make(move, Ear(public, players, len(players)), luck)
        state = apply(state, move or Proceed())


def _ways_to_make(move: SeatMove, ear: Ear, luck: Random) -> Iterator[Case]:
    words = luck.choice(wordings(move, ear, luck))
    card = move.card if isinstance(move, Play) else move.kind
    kind = "letter" if card in LETTERS else card if card in ("not", move.kind) else "action"
    yield Case(kind, words, ear, move)
    if luck.random() < 0.1 and ear.public.stage == "turn":
        question = luck.choice(QUESTIONS)
        yield Case("question", question, ear, ear.understand(clearly(question)))
    if isinstance(move, Choose):
        number = luck.randint(1, min(3, ear.public.hand_size(move.seat)) or 1)
        yield Case("choose", f"number {NUMBERS[number - 1]}", ear, ByNumber(move.seat, number))
    if isinstance(asked := ear.understand(clearly(words)), Confirm) and luck.random() < 0.3:
        reply = luck.choice(("yes", "yeah", "no"))
        yield Case("yes or no", reply, ear, ear.understand(clearly(reply), asked), asked)
    if card in ("steal-table", "trade", "discard-table", "take-discard"):
        start, asked = card.split("-")[0], None
        while isinstance(following := ear.understand(clearly(start), asked), WhichOne):
            yield Case("which one", start, ear, following, asked)
            asked = following
            start = next(way for way, moves in asked.fork.ways.items() if move in moves)
        yield Case("which one", start, ear, move, asked)


def chosen_cases(seed: int, count: int) -> list[Case]:
    luck = Random(seed)
    every = [case for _ in range(count // 4) for case in cases_from(luck.randrange(2**32))]
    luck.shuffle(every)
    by_kind = {kind: [case for case in every if case.kind == kind] for kind in MIX}
    return [case for kind in MIX for case in by_kind[kind][: round(count * MIX[kind] / 100)]]


def clearly(words: str) -> Said:
    return Said(Hearing(words))


def mark(
    understood: Understood | None, meant: Understood | None, asked: Query | None = None
) -> str:
    if asked and understood == asked:
        return "asked again"
    if isinstance(understood, SeatMove | ByNumber):
        return "right move" if understood == meant else "wrong move"
    if isinstance(understood, WhichOne) and isinstance(meant, WhichOne):
        return "right question" if understood.fork == meant.fork else "asked again"
    if understood == meant or (isinstance(understood, Confirm) and understood.move == meant):
        return "right question"
    return "asked again" if understood else "ignored"


def hear(listener: Listener, sound: Samples, turn: Conversation[Reply]) -> Reply | str:
    """The reply that reaches the game, or "stop" if the table's own commands take it as that."""
    padded = np.pad(sound, (HEARING_RATE // 3, HEARING_RATE))
    padded += np.random.default_rng(0).normal(0, ROOM_NOISE, len(padded)).astype(np.float32)
    question = next(turn)
    assert isinstance(question, Ask)
    listener.forget_the_room()
    listener.start(vocabulary_of(question.expected), None)
    reply = listener.feed(padded) or listener.finish()
    try:
        step = turn.send(reply)
    except StopIteration:
        return reply
    except Stopped:
        return "stop"
    words = step.text if isinstance(step, Say) else getattr(step, "prompt", "")
    return "stop" if words.startswith("Stop") else "another command"


def understood_as(listener: Listener, sound: Samples, case: Case) -> tuple[str, object]:
    expected: OneOf = case.ear.expected(case.asked)
    reply = hear(listener, sound, TableTalk(PlayMode()).ask(Ask("", expected, None)))
    if isinstance(reply, Said):
        return repr(reply.hearing), case.ear.understand(reply, case.asked)
    return "", reply if isinstance(reply, str) else None


def synthetic(listener: Listener, voices: list[str], count: int, seed: int, misses: bool) -> bool:
    marks: dict[str, Counter[str]] = {}
    for number, voice in enumerate(voices):
        for case in chosen_cases(seed * 100 + number, count):
            # Left to themselves, these voices read the letter A as the article.
            words = re.sub(r"\bA\b", "eigh", case.words)
            heard, understood = understood_as(listener, synthetic_speech(words, voice), case)
            result = mark(understood, case.meant, case.asked)
            for row in (f"{voice} (synthetic)", f"  {case.kind}", "all"):
                marks.setdefault(row, Counter())[result] += 1
            if misses and not result.startswith("right"):
                told = getattr(understood, "question", understood)
                print(f"{voice}: {case.words!r} -> {heard} -> {result}: {told}", flush=True)
    for row in sorted(marks, key=lambda row: (row == "all", row[0] == " ", row)):
        print(f"{row:32}{_shares(marks[row])}")
    total = marks["all"]
    right = (total["right move"] + total["right question"]) / total.total()
    wrong = total["wrong move"] / total.total()
    print(f"right move or question {right:.1%} (target {RIGHT_TARGET:.0%})")
    print(f"wrong move {wrong:.1%} (target under {WRONG_TARGET:.0%})")
    return right >= RIGHT_TARGET and wrong < WRONG_TARGET


def _shares(marks: Counter[str]) -> str:
    return f"{marks.total():4}: " + ", ".join(f"{n} {name}" for name, n in marks.most_common())


def real(listener: Listener, speech: Path, misses: bool) -> None:
    """Each recording is played where the game would expect it, or else in the middle of a turn."""
    cases = [case for seed in range(30) for case in cases_from(seed)]
    turn = next(case for case in cases if case.kind == "letter" and not case.asked)
    confirming = next(case for case in cases if case.kind == "yes or no")
    which = next(
        c for c in cases if isinstance(c.asked, WhichOne) and {"O", "S"} <= set(c.asked.fork.ways)
    )
    with (speech / "commands.tsv").open(encoding="utf-8") as file:
        rows = [(row["audio"], row["said"], "") for row in csv.DictReader(file, delimiter="\t")]
    with (speech / "cases.tsv").open(encoding="utf-8") as file:
        others = {row["audio"]: row["said"] for row in csv.DictReader(file, delimiter="\t")}
    rows += [(audio, others[audio], "chatter") for audio in Random(0).sample(sorted(others), 150)]

    marks: dict[str, Counter[str]] = {}
    for audio, said, group in rows:
        case = confirming if said in ("yes", "yeah", "no") else which if len(said) == 1 else turn
        meant = case.ear.understand(clearly(said.upper()), case.asked)
        heard, understood = understood_as(listener, read_recording(speech / audio), case)
        if said in ("stop", "quit"):
            group, result = (
                "stop",
                "right question" if understood == "stop" else mark(understood, ""),
            )
        elif meant is None or group:
            group = "other letters" if len(said) == 1 else "words that are no command"
            result = "answered, with no move" if understood else "ignored"
            result = "wrong move" if isinstance(understood, SeatMove | ByNumber) else result
        else:
            group = (
                "yes or no" if case is confirming else "O or S" if case is which else "play, help"
            )
            result = mark(
                understood, meant.move if isinstance(meant, Confirm) else meant, case.asked
            )
        marks.setdefault(group, Counter())[result] += 1
        if misses and not result.startswith("right") and (meant or understood):
            print(f"{audio}: {heard} -> {result}", flush=True)
    print("Real recordings:")
    for group, counts in sorted(marks.items()):
        print(f"  {group:30}{_shares(counts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--engine", choices=("whisper", "vosk"), default="whisper")
    parser.add_argument("--voices", default=",".join(synthetic_voices()[:5]))
    parser.add_argument("--commands", type=int, default=60, help="for each voice")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--misses", action="store_true", help="print each one")
    chosen = parser.parse_args()
    listener = Listener(open_recogniser(chosen.engine))
    met = synthetic(listener, chosen.voices.split(","), chosen.commands, chosen.seed, chosen.misses)
    if chosen.folder:
        real(listener, chosen.folder / "speech", chosen.misses)
    raise SystemExit(0 if met else 1)


if __name__ == "__main__":
    main()
