"""A seeded family that plays a game aloud from set-up to the end, and all that it hears."""

import re
from collections import Counter
from dataclasses import dataclass, field
from random import Random

from voicegame.dialogue.driving import drive
from voicegame.dialogue.gathering import gather
from voicegame.dialogue.steps import (
    AnAnswer,
    Anything,
    Ask,
    KeepListening,
    Record,
    Said,
    Say,
    Silence,
)
from voicegame.dialogue.table_talk import TableTalk
from voicegame.games.chaos.rules.computer import computer_move
from voicegame.games.chaos.rules.view import seat_view, stage_of
from voicegame.games.chaos.sayings import sayings
from voicegame.games.chaos.seating import players_of, replay_chaos
from voicegame.judge.ruling import Hearing

NAMES = ("Ana", "Ben", "Cleo", "Dadi", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kit", "Lena")
TURNS = {"right": 81, "silence": 9, "pass": 2, "letter": 3, "topic": 2, "unknown": 1, "mumble": 2}
SPEAKING_SECONDS = 0.6
NUMBER_OR_LETTER = r"\d+(?:\.\d)?|[B-HJ-Z]|[AI](?! [a-z']|')"
# A player's name and the turn's own prompt, which are meant to be always alike.
OWN_LINES = re.compile(r"_|Your letter is _|Your go|You have _|_'s turn|The last letter is _")


@dataclass(frozen=True)
class Line:
    by: str  # host, sound or table
    text: str
    seconds: float = 0.0  # how long the table took


@dataclass
class Family:
    """Each turn's outcome goes by its number alone, so every host gets the same game."""

    options: object
    judge: object
    wants_rules: bool = True
    script: list = field(default_factory=list)
    moves: list = field(default_factory=list)
    steps: list = field(default_factory=list)
    blanks: set = field(default_factory=set)  # words that fill in the host's lines
    _clock: float = 0.0

    def play(self, conversation):
        return drive(conversation, self._carry_out)

    def _carry_out(self, step):
        self.steps.append(step)
        if isinstance(step, Record):
            self.moves.append(step.move)
        elif isinstance(step, Say):
            self._hear("sound", step.cue)
            self._hear("host", step.text)
        elif isinstance(step, Ask):
            self._hear("host", step.prompt)
            self._clock = step.seconds or 0
            return self._spend(self._reply(step))
        elif isinstance(step, KeepListening):
            return self._spend(Silence())
        return None

    def _spend(self, reply):
        spoke = isinstance(reply, Said)
        seconds = reply.began + SPEAKING_SECONDS if spoke else max(0, self._clock)
        self._clock -= seconds
        self.script.append(Line("table", reply.hearing.text if spoke else "", seconds))
        return reply

    @property
    def said(self):
        return " ".join(line.text for line in self.script if line.by == "host")

    def repeats(self):
        """How often each sentence is said, whatever names, numbers and answers fill it."""
        words = sorted({*self.options.players, *self.blanks} - {""}, key=len, reverse=True)
        blank = rf"(?i:{'|'.join(map(re.escape, words))})|{NUMBER_OR_LETTER}"
        text = re.sub(rf"(?<!\w)(?:{blank})(?!\w)", "_", self.said)
        text = re.sub(r"_(?:(?:,| and| or)? _)+", "_", text)
        text = re.sub(r"_ (point|card|round)s", r"_ \1", text)
        sentences = re.split(r"[.!?]+(?: |$)", text)
        return Counter(each for each in sentences if each and not OWN_LINES.fullmatch(each))

    def _hear(self, by, text):
        if text:
            self.script.append(Line(by, text))

    def _reply(self, ask):
        prompt = ask.prompt.casefold()
        if isinstance(ask.expected, AnAnswer):
            return self._answer(ask)
        if isinstance(ask.expected, Anything):
            return _say("things that fly")
        if "like the rules" in prompt:
            return _say("yes" if self.wants_rules else "no")
        if any(offer in prompt for offer in ("helping hand", "short game", "fresh ones")):
            return _say("no")
        if "is that right" in prompt or "go on?" in prompt:
            return _say("yes")
        if "ready" in prompt and not ask.against_the_clock:
            return _say("ready")
        if "say done to hide" in prompt:
            return _say("done")
        if self.options.game == "chaos" and self.moves and ask.prompt:
            return self._move(ask)
        return Silence()

    def _answer(self, ask):
        topic, letters = ask.expected.topic, ask.expected.letters
        calls = [move for move in self.moves if move.kind == "call"]
        used = {call.key: "someone" for call in calls if not call.miss}
        luck = Random(f"{self.options.seed} {len(calls)}")
        [turn] = luck.choices(list(TURNS), list(TURNS.values()))
        began = min(luck.lognormvariate(0.2, 0.45), 2.9)
        letter = luck.choice(letters)
        usual = self.judge.example(topic, letter, used) or self.judge.example(topic, letters, used)
        self.blanks |= {topic.title, self.judge.example(topic, letters, used) or ""}
        words = usual or f"{letter}orp".title()
        if not ask.against_the_clock:  # a practice card, or a second go
            turn = "right"
        elif turn == "silence":
            return Silence()
        elif turn == "right" and luck.random() < 0.1:
            words = self._less_usual(topic, letter, used, luck) or words
        elif turn == "letter":
            other = next(each for each in "SBCTZ" if each not in letters)
            words = self.judge.example(topic, other, used) or "zebra"
        elif turn == "topic":
            words = self.judge.example(self.judge.topic("feelings"), letters, {}) or "zebra"
        elif turn in ("pass", "unknown"):
            words = "pass" if turn == "pass" else f"{letter}orvik".title()
        self.blanks.add(words if words != "pass" else "")
        return _say(words, began, "doubtful" if turn == "mumble" else "clear")

    def _less_usual(self, topic, letter, used, luck):
        names = sorted(e.name for e in topic.entries if e.origin == "written")
        names = [name for name in names if name[0].upper() == letter]
        for name in luck.sample(names, len(names)):
            if self.judge.rule(topic, letter, Hearing(name), used).verdict == "accept":
                return name
        return None

    def _move(self, ask):
        """As a computer would play, in the words that a person would use."""
        if ask.prompt.endswith("?") and "ask:" not in ask.prompt and not ask.against_the_clock:
            return _say("yes")
        options = self.options
        state, players = replay_chaos(options, self.moves), players_of(options)
        stage, waiting = stage_of(state)
        for seat in range(len(options.players)) if waiting is None else [waiting]:
            luck = Random(f"{options.seed} {len(self.moves)} {seat}")
            if move := computer_move(seat_view(state, seat), luck):
                return _say(sayings(move, players, stage)[move.kind == "draw"])
        return Silence()


def _say(words, began=0.8, clarity="clear"):
    return Said(Hearing(words, clarity), began=began)


def played(game, options, mode, judge, **habits):
    """The family, once it has set up this game and played it to the end."""
    family = Family(options, judge, **habits)
    family.options = family.play(gather(game, options, TableTalk(mode), judge))
    family.play(game.host(family.options, mode, [], judge))
    return family
