"""`voicegame judge`: rule on written or recorded answers, with the code of a live turn."""

import json
import re
import time
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from voicegame import places
from voicegame.app.batch_file import Case, read_batch
from voicegame.dialogue.answering import hear_answer
from voicegame.dialogue.steps import AnAnswer, Ask
from voicegame.dialogue.vocabulary import vocabulary_of
from voicegame.judge.judge import Judge
from voicegame.judge.packs.listfile import named_file
from voicegame.judge.ruling import Hearing, Ruling
from voicegame.judge.spelling import card_letters
from voicegame.problem import Problem
from voicegame.weights.store import find

if TYPE_CHECKING:
    from voicegame.hearing.listener import Listener

Engine = Literal["auto", "vosk", "whisper"]


def judge(
    text: Annotated[list[str] | None, typer.Argument(help="The answer, in writing.")] = None,
    topic: Annotated[str, typer.Option(help="A pack, a list of yours, or any wording.")] = "",
    letter: Annotated[str, typer.Option(help="The card's letter.")] = "",
    audio: Annotated[Path | None, typer.Option(help="The answer, as a sound file.")] = None,
    batch: Annotated[
        Path | None, typer.Option(help="A table with the columns topic, letter, and text or audio.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a ruling.")] = False,
    engine: Annotated[Engine, typer.Option(help="The speech recogniser.")] = "auto",
    seconds: Annotated[
        float, typer.Option(min=0.1, max=30, help="How soon a recorded answer must begin.")
    ] = 3,
) -> None:
    """Rule on an answer, as the game would."""
    if [bool(text), bool(audio), bool(batch)].count(True) != 1:
        raise Problem("Give one thing to judge: the answer's words, --audio FILE or --batch FILE.")
    if batch and (topic or letter):
        raise Problem("A batch has its own topics and letters. Leave out --topic and --letter.")
    court = Court(engine, seconds)
    if batch is None:
        _show(*court.rule(Case(topic, letter, " ".join(text or ()), audio)), as_json)
        return

    failed = False
    for case in read_batch(batch):
        if case.audio:
            _ = court.listener  # a missing model is one problem, not one a row
        try:
            _show(*court.rule(case), as_json)
        except Problem as problem:
            failed = True
            typer.echo(_printable(f"{case.place}: {problem}"), err=True)
            if as_json:
                print(json.dumps({"error": str(problem)}), flush=True)
    if failed:
        raise typer.Exit(1)


class Court:
    """Judges each case alone. Only what a game prepares between turns is left out of its time."""

    def __init__(self, engine: Engine, seconds: float = 3) -> None:
        self._engine = engine
        self._seconds = seconds
        self._judge = Judge(places.home(), find("spacy-english"))

    @cached_property
    def listener(self) -> "Listener":
        from voicegame.hearing.engines import open_recogniser
        from voicegame.hearing.listener import Listener

        recogniser = open_recogniser(self._engine)
        if self._engine == "auto":
            typer.echo(recogniser.why, err=True)
        return Listener(recogniser)

    def rule(self, case: Case) -> tuple[Ruling, float]:
        if case.fault:
            raise Problem(case.fault)
        if not case.topic.strip():
            raise Problem("Give a topic, such as animals.")
        letter = case.letter.strip().upper()
        if not re.fullmatch(r"[A-Z]|M/?W|W/?M", letter):
            raise Problem("Give the card's letter, from A to Z.")
        letter, topic = letter[0], self._judge.topic(named_file(case.topic) or case.topic)
        self._judge.warm_up(topic)
        if case.audio is None:
            began = time.perf_counter()
            ruling = self._judge.rule(topic, card_letters(letter), Hearing(case.text))
        else:
            from voicegame.hearing.recording import play_to, read_recording

            recording = read_recording(case.audio)
            ask = Ask("", AnAnswer(topic, "".join(sorted(card_letters(letter)))), self._seconds)
            self.listener.prepare(vocabulary_of(ask.expected))
            self.listener.forget_the_room()
            began = time.perf_counter()
            turn = hear_answer(self._judge, {}, ask)
            ruling = play_to(turn, self.listener, recording).ruling
        return ruling, (time.perf_counter() - began) * 1000


def _show(ruling: Ruling, ms: float, as_json: bool) -> None:
    if as_json:
        names = ("verdict", "heard", "answer", "reason")
        fields = {name: getattr(ruling, name) for name in names}
        print(json.dumps(fields | {"ms": round(ms, 1)}), flush=True)
    else:
        heard = f' (heard "{ruling.heard}")' if ruling.heard else ""
        typer.echo(_printable(f"{ruling.verdict}: {ruling.reason}{heard}"))


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)
