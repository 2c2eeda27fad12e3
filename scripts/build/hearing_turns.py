"""Turns in a living room, mixed from a folder of recordings, each with the truth about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from urllib.parse import unquote

import numpy as np

from scripts.build.hearing_voices import COMMANDS, SINGERS, TOPICS
from voicegame.audio.room import HEARING_RATE, Samples
from voicegame.dialogue.steps import AnAnswer, Expected, OneOf
from voicegame.hearing.recording import read_recording
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing
from voicegame.judge.spelling import initial, without_article, words

LENGTH = 4 * HEARING_RATE
LEVEL = 0.03  # of the player's voice
LETTERS = "ABCDEFGHIJKLMNOPRSTW"
IN_A_TURN = COMMANDS[:6]
INVENTED = "things that granny says"
# How often each comes up.
SAID = {"right": 40, "off-topic": 20, "wrong-letter": 5, "nothing": 15, "invented": 4}
SAID |= {"command": 2, "choice": 7, "no-choice": 7}
SCENES = {"close": 14, "across": 16, "remark": 8, "sound": 22, "television": 24, "babble": 16}
SIMULATED_ROOMS = 40


@dataclass(frozen=True)
class Turn:
    kind: str
    scene: str
    speaker: str
    room: str
    said: str
    topic: str  # empty where a choice is wanted
    letters: str
    phrases: tuple[str, ...]
    spoken: tuple[float, float]  # in seconds

    def expected(self, judge: Judge) -> Expected:
        if not self.topic:
            return OneOf(self.phrases, "Players: Ben, Lucy, Tom, Maya." * (len(self.phrases) > 20))
        return AnAnswer(judge.topic(self.topic), self.letters, self.phrases)


class Mixer:
    """It takes words/SPEAKER/TEXT, commands/SPEAKER/TEXT, remarks/, sounds/ and talk/."""

    def __init__(self, folder: Path, judge: Judge) -> None:
        self._judge = judge
        kinds = ("words", "commands", "remarks", "sounds", "talk")
        self._clips = {kind: sorted((folder / kind).rglob("*.flac")) for kind in kinds}
        # Real speakers are few, and teach the most.
        real = [clip for clip in self._clips["words"] if "synthetic" not in clip.parent.name]
        self._words = self._clips["words"] + 2 * real

    def turn(self, number: int) -> tuple[Turn, Samples]:
        luck = Random(number)
        kind, scene = _draw(SAID, luck), _draw(SCENES, luck)
        clip, topic, letters, phrases = self._question(kind, luck)
        room, echo = self._room(luck) if scene != "close" else ("none", np.ones(1))
        if scene == "babble" and luck.random() < 0.5:
            room, echo = "none", np.ones(1)
        noise = np.random.default_rng(number)
        hiss = np.convolve(noise.standard_normal(LENGTH), np.hanning(luck.randint(3, 12)), "same")
        sound = (
            hiss
            * LEVEL
            / hiss.std()
            * _ratio(-luck.uniform(*(30, 60) if scene == "close" else (20, 36)))
        )

        def add(clip: Samples, at: float, decibels: float) -> None:
            size = len(clip) + len(echo)
            heard = np.fft.irfft(np.fft.rfft(clip, size) * np.fft.rfft(echo, size), size)
            heard *= LEVEL * _ratio(decibels) / _level(heard)
            start = round(max(at, 0) * HEARING_RATE)
            sound[start : start + len(heard)] += heard[: LENGTH - start]

        at = luck.uniform(0.3, 2.2)
        if scene == "remark" or (kind == "nothing" and scene in ("close", "across")):
            remark = self._any("remarks", luck)[: 2 * HEARING_RATE]
            add(remark, 0.1, luck.uniform(-8, 1))
            at = min(len(remark) / HEARING_RATE + luck.uniform(0.3, 1), 2.6)
        elif scene == "sound":
            laugh = self._any("sounds", luck)[: 2 * HEARING_RATE]
            add(laugh, at + luck.uniform(-0.5, 0.5), luck.uniform(-10, -3))
        elif scene == "television":
            add(self._talk(luck), 0, luck.uniform(-16, -9))
        elif scene == "babble":
            add(sum(self._talk(luck) for _ in range(5)), 0, luck.uniform(-16, -8))
        spoken = (0.0, 0.0)
        if kind != "nothing":
            word = _trimmed(clip)
            add(word, at, 0)
            spoken = (at, at + len(word) / HEARING_RATE)
        said, speaker = unquote(clip.stem), clip.parent.name
        turn = Turn(kind, scene, speaker, room, said, topic, letters, phrases, spoken)
        return turn, sound.astype(np.float32)

    def _question(self, kind: str, luck: Random) -> tuple[Path, str, str, tuple[str, ...]]:
        while True:
            by_command = kind in ("command", "choice") or (
                kind == "no-choice" and luck.random() < 0.4
            )
            pool = self._words + self._clips["commands"] * 3 * by_command
            clip = luck.choice(pool if kind != "no-choice" else pool + self._clips["remarks"])
            said = unquote(clip.stem)
            if kind in ("choice", "no-choice"):
                phrases = tuple(luck.sample(COMMANDS, luck.choice((2, 10, len(COMMANDS) - 2))))
                if (said in phrases) == (kind == "choice"):
                    return clip, "", "", phrases
                continue
            own = initial(without_article(words(said))[0])
            letters = own if own in LETTERS else ""
            if kind == "wrong-letter":
                letters = luck.choice(LETTERS.replace(own, "").replace("M", "").replace("W", ""))
            elif letters and luck.random() < 0.25:
                letters = "".join(sorted({own, *luck.sample(LETTERS, luck.choice((8, 20, 20)))}))
            topics = [
                topic
                for topic in (SINGERS, *TOPICS)
                if letters and self._suits(kind, topic, letters, said)
            ]
            if topics:
                return (
                    clip,
                    INVENTED if kind == "invented" else luck.choice(topics),
                    letters,
                    IN_A_TURN,
                )

    def _suits(self, kind: str, wording: str, letters: str, said: str) -> bool:
        if kind == "command":
            return said in IN_A_TURN
        topic = self._judge.topic(wording)
        ruling = self._judge.rule(topic, letters, Hearing(said))
        if kind == "off-topic":
            return ruling.grounds == "off-topic" and said not in IN_A_TURN
        # As a player would mean it: a "house" is listed under films, but is seldom said for one.
        meant = topic.knows(said) and topic.of_names != said.islower()
        return meant and ruling.grounds == ("wrong-letter" if kind == "wrong-letter" else "known")

    def _room(self, luck: Random) -> tuple[str, Samples]:
        number = luck.randrange(SIMULATED_ROOMS)
        return f"simulated-{number}", _simulated_room(number)

    def _any(self, kind: str, luck: Random) -> Samples:
        return _trimmed(luck.choice(self._clips[kind]))

    def _talk(self, luck: Random) -> Samples:
        """One speaker, or a run of remarks by several."""
        kind = "talk" if luck.random() < 0.7 else "remarks"
        talk = np.zeros(0, np.float32)
        while len(talk) < 1.5 * LENGTH:
            piece = self._any(kind, luck)
            gap = round(luck.uniform(0.05, 0.6) * HEARING_RATE)
            talk = np.concatenate([talk, np.pad(piece / _level(piece), (0, gap))])
        return talk[luck.randrange(len(talk) - LENGTH) :][:LENGTH]


@cache
def _simulated_room(number: int) -> Samples:
    """The direct sound, then noise that dies away, its high notes the sooner."""
    luck = np.random.default_rng(number)
    seconds, direct = luck.uniform(0.2, 0.6), luck.uniform(-6, 12)
    time = np.arange(round(seconds * HEARING_RATE)) / HEARING_RATE
    bright = luck.standard_normal(len(time))
    dull = np.convolve(luck.standard_normal(len(time)), np.hanning(8), "same")
    tail = (dull * _ratio(-60 * time / seconds) + bright * _ratio(-90 * time / seconds)) * (
        time > 0.003
    )
    tail *= _ratio(-direct) / np.linalg.norm(tail)
    tail[0] = 1
    return tail


def _draw(shares: dict[str, int], luck: Random) -> str:
    return luck.choices(list(shares), list(shares.values()))[0]


def _trimmed(path: Path) -> Samples:
    sound = read_recording(path)
    audible = np.flatnonzero(np.abs(sound) > np.abs(sound).max() / 30)
    return sound[max(audible[0] - 320, 0) : audible[-1] + 320]


def _level(sound: Sequence[float]) -> float:
    """Of its sounding parts alone."""
    powers = np.square(np.resize(sound, (len(sound) // 400 + 1, 400))).mean(axis=1)
    return float(np.sqrt(powers[powers > powers.max() / 1000].mean()))


def _ratio(decibels: float) -> float:
    return 10 ** (decibels / 20)
