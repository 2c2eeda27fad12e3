"""`voicegame topics`: the packs, a family's own lists, and what the table has taught the judge."""

import sys
from pathlib import Path
from typing import Annotated, TextIO

import typer

from voicegame import places
from voicegame.dialogue.options import tidy
from voicegame.dialogue.phrases import counted
from voicegame.games import USUAL_GAME
from voicegame.judge.house import HouseRuling
from voicegame.judge.judge import NOTHING_USED, Judge
from voicegame.judge.packs.listfile import named_file, read_list
from voicegame.judge.repeats import key_of
from voicegame.judge.spelling import form
from voicegame.judge.topic import Topic
from voicegame.problem import Problem

app = typer.Typer(help="List, show, check and add topics, and see what the judge has learned.")

ATopic = Annotated[str, typer.Argument(help="A pack, the path of a list, or any wording.")]


@app.callback(invoke_without_command=True)
def topics(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_packs()


@app.command("list")
def list_packs() -> None:
    """List the packs."""
    library = Judge(places.home()).library
    width = max(map(len, library.headers))
    for name, header in library.headers.items():
        is_usual = name in USUAL_GAME.usual_topics
        mark = " (yours)" if name in library.own_files else " *" if is_usual else ""
        _say(f"{name:{width}}  {header.title}{mark}")
    _say("")
    _say("* in the usual game. Choose others with: voicegame play --topics birds,films")


@app.command()
def show(
    topic: ATopic,
    letter: Annotated[str, typer.Option(help="Only the answers for this card.")] = "",
) -> None:
    """Show a topic's answers."""
    if letter and not letter[0].isalpha():
        raise Problem("Give the card's letter, from A to Z.")
    found = Judge(places.home()).topic(named_file(topic) or topic)
    _describe(found)
    letter = letter[:1].upper()
    card = next((card for card in USUAL_GAME.cards if letter in card), letter)
    _say(*found.notes, file=sys.stderr)
    fitting = {
        naming.entry
        for naming in found.namings
        if not letter or set(card).intersection(naming.letters())
    }
    lines = (" = ".join(entry.names) for entry in fitting if entry.origin != "guessed")
    _say(*sorted(lines, key=lambda line: (form(line), line)))


@app.command()
def check(topic: ATopic) -> None:
    """Say how a list was read, and which cards it has no answer for."""
    judge, path = Judge(places.home()), named_file(topic)
    found = judge.topic(path or topic)
    _describe(found)
    for pack in [read_list(path)] if path else judge.library.parts(found.name):
        _say(*pack.notes)
        if pack.header.source:
            _say(f"Source: {pack.header.source}. Licence: {pack.header.licence or 'not stated'}.")
    if found.knowable:
        _report_cards(judge, found)


@app.command()
def add(
    file: Annotated[Path, typer.Argument(help="A text file with an answer a line, or a table.")],
    name: Annotated[str, typer.Option(help="What to call it, if not the file's name.")] = "",
    overwrite: Annotated[bool, typer.Option("--replace", help="Replace one of yours.")] = False,
) -> None:
    """Keep a copy of your list as a pack. Named after a pack of ours, it adds to that pack."""
    pack = read_list(file.expanduser())
    library = Judge(places.home()).library
    library.entries(*pack.header.includes)  # refuses a missing one before anything is written
    kept = library.add(pack, tidy(name or file.stem), overwrite)
    _say(*pack.notes, f"Added {counted(len(pack.entries), 'answer')}, kept in {kept}.")
    judge = Judge(places.home())
    _report_cards(judge, judge.topic(kept.stem))
    _say(f"Play it with: voicegame play --topics {kept.stem}")


@app.command()
def learned(topic: ATopic = "") -> None:
    """Show what your table has allowed and struck out."""
    rulings = _learned(Judge(places.home()), topic)
    for ruling in sorted(rulings, key=lambda r: (r.topic, not r.allowed, r.key)):
        outcome = "allowed" if ruling.allowed else "doubted" if ruling.warning else "struck out"
        still = ", which counts until it is disallowed again" if ruling.warning else ""
        _say(f"{ruling.title or ruling.topic}: {outcome} {ruling.answer}{still}")
    if not rulings:
        _say("Nothing learned yet. What the table allows or strikes out in a game appears here.")


@app.command()
def forget(
    topic: ATopic = "",
    answer: Annotated[list[str] | None, typer.Argument(help="Only this answer.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Forget it in every topic.")] = False,
) -> None:
    """Forget what was learned about one answer, one topic, or all of them."""
    if bool(topic) == everything:
        raise Problem("Name a topic, as in `voicegame topics forget animals`, or give --all.")
    judge = Judge(places.home())
    rulings = _learned(judge, topic)
    if answer:
        rulings = [r for r in rulings if key_of(" ".join(answer)) in (r.key, key_of(r.answer))]
    if not rulings:
        raise Problem("There is nothing like that to forget. See `voicegame topics learned`.")
    judge.house.forget(rulings)
    _say(f"Forgot {counted(len(rulings), 'ruling')}.")


def _learned(judge: Judge, topic: str) -> list[HouseRuling]:
    if not topic:
        return judge.house.rulings()
    as_listed = [r for r in judge.house.rulings() if form(topic) in (form(r.topic), form(r.title))]
    return as_listed or judge.house.rulings(judge.topic(named_file(topic) or topic).name)


def _describe(topic: Topic) -> None:
    answers = counted(sum(entry.origin != "guessed" for entry in topic.entries), "answer")
    if not topic.knowable:
        others = "Any other stands unless it is challenged."
    else:
        others = "The list is complete." if topic.complete else "The table decides on others."
    _say(f"{topic.title}: {answers}. {others}")


def _report_cards(judge: Judge, topic: Topic) -> None:
    missing = [card for card in USUAL_GAME.cards if not judge.example(topic, card, NOTHING_USED)]
    cards = ", ".join("/".join(card) for card in missing)
    _say(f"No answer for: {cards}." if missing else "Every card has an answer.")


def _say(*lines: str, file: TextIO | None = None) -> None:
    for line in lines:
        print(
            "".join(character if character.isprintable() else " " for character in line), file=file
        )
