"""One moment of each kind from real games, for screenshots and for checking layouts."""

from dataclasses import dataclass, replace
from functools import cache
from random import Random

from voicegame.dialogue.events import CardTurned, Event, Penalty
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.options import GameOptions, PlayMode
from voicegame.dialogue.scene import Caption, Clock, Notice, Scene
from voicegame.dialogue.setting_up import offer_another_game, take_form
from voicegame.dialogue.steps import AnAnswer, Ask, KeepListening, Record, Said, Say, Silence
from voicegame.games import GAMES
from voicegame.games.chattabox.topics import USUAL_TOPICS
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing

TWO = ("Ana", "Ben")
FAMILY = ("Ana", "Ben", "Grandpa Joe", "Priya")
SIX = ("Grandma", "Grandpa", "Mummy", "Daddy", "Sophie", "Sophia")
TWELVE = (
    *("Maximiliana Featherstonehaugh", "Great-Aunt Wilhelmina-Margaret", "Oluwadamilare Adebayo"),
    *("Bartholomew Montgomery III", "Zoë", "Siobhán Ní Mhaoldomhnaigh", "Venkatanarasimharajuvari"),
    *("Grandpa Joe and the dog", "فاطمة الزهراء", "Jo", "María de los Ángeles García", "W" * 30),
)
EIGHT = (*TWELVE[:7], TWELVE[-1])
LONG_TOPIC = "Things that you might find at the very back of the cupboard under the stairs"
SHOWS_NOTICE = "(text) => document.querySelector('.warnings').textContent === text"
WITH_PHONES = PlayMode(phones=True)


@dataclass(frozen=True)
class Moment:
    scene: Scene | None = None
    captions: tuple[Caption, ...] = ()
    clock: Clock = Clock(0, 0, running=False)  # noqa: RUF009
    penalty: Penalty | None = None

    def show_on(self, screen, *pages):
        """Returns once the pages have drawn it."""
        last_event = self.penalty or CardTurned("", "", "")
        for update in (self.scene, *self.captions, self.clock, last_event):
            screen.update(update)
        for marker in ("Drawn?", ""):
            screen.update(Notice(marker))
            for page in pages:
                page.wait_for_function(SHOWS_NOTICE, arg=marker)


def watch(conversation, reply_to):
    """The moments at which the host speaks or waits. `reply_to` sees every step."""
    now, reply = Moment(), None
    while True:
        try:
            step = conversation.send(reply)
        except StopIteration:
            return
        match step:
            case Scene():
                now = replace(now, scene=step)
            case Penalty() | Event(event="card" | "turn"):
                now = replace(now, penalty=step if isinstance(step, Penalty) else None)
            case Say(text=text) | Ask(prompt=text) if text:
                now = replace(now, captions=(*now.captions[-1:], Caption(text, "host")))
        if isinstance(step, Ask) and step.reveal:
            yield now
            now = replace(now, scene=replace(now.scene, board=step.reveal))
        if isinstance(step, Ask) and step.against_the_clock:
            yield replace(now, clock=Clock(step.seconds, step.seconds * 0.7, running=True))
        elif isinstance(step, Say | Ask | KeepListening):
            yield now
        reply = reply_to(step, now.scene)
        if isinstance(reply, Said) and not reply.button:
            now = replace(now, captions=(*now.captions[-1:], Caption(reply.hearing.text, "room")))


def tapped(button):
    return Said(Hearing(""), button.who, button=button, typed=True)


class WordPlayers:
    """Mostly right, sometimes late, wrong or doubtful, with one challenge and one pause."""

    def __init__(self, judge):
        self.judge, self.chance, self.used = judge, Random(1), {}
        self.asides = ["pause", "challenge"]

    def __call__(self, step, scene):
        if isinstance(step, Record) and getattr(step.move, "key", "") and not step.move.miss:
            self.used[step.move.key] = "Someone"
        if isinstance(step, Ask) and isinstance(step.expected, AnAnswer):
            return self.answer(step.expected, scene.board)
        if isinstance(step, KeepListening):
            return Silence()
        if isinstance(step, Ask):
            votes = [b for b in scene.buttons if b.command == "allow" and b.who != "judge"]
            onward = [b for b in scene.buttons if b.command in ("ready", "continue", "no")]
            return tapped((votes + onward)[0]) if votes + onward else Silence()
        return None

    def answer(self, expected, board):
        luck = self.chance.random()
        if board.round == 2 and board.under_way and self.asides:
            text = self.asides.pop()
        elif luck < 0.2:
            return Silence()
        elif luck < 0.27:
            text = "quince"
        else:
            known = luck > 0.34 and self.judge.example(expected.topic, expected.letters, self.used)
            text = known or f"{expected.letters[0]}o{self.chance.choice('bdfglmpstz') * 2}leberry"
        return Said(Hearing(text), began=0.4 + 2 * self.chance.random(), typed=True)


def _word_kind(moment):
    board = moment.scene.board
    if board.phase == "card" and not moment.clock.running:
        return "card-down"
    if board.phase == "card":
        last = board.ruling
        follows_a_real_answer = last and last.verdict == "accept" and "leberry" not in last.heard
        return "card" if follows_a_real_answer and all(getattr(board, "hands", ())) else None
    if board.phase == "ruled":
        return "penalty" if moment.penalty else "allowed"
    return "ready-again" if board.phase == "ready" and board.pad else board.phase


def _word_game(name, players, topics):
    judge = Judge()
    topics = (*topics, LONG_TOPIC if players == TWELVE else "Things that fly")
    options = GameOptions(name, players, topics=topics, seed=7, seconds=GAMES[name].usual_seconds)
    found = {}
    for moment in watch(GAMES[name].host(options, WITH_PHONES, [], judge), WordPlayers(judge)):
        kind, board = _word_kind(moment), moment.scene.board
        # Later moments have fuller pads, but the last topic has no real answers to show.
        from_any_round = ("card-down", "round-over", "ready-again", "game-over")
        if kind in from_any_round or (kind and board.round <= 3):
            found[kind] = moment
    ending = found["game-over"]
    found["game-over"] = replace(ending, scene=next(offer_another_game(ending.scene)))
    return found


@cache
def chattabox(players):
    return _word_game("chattabox", players, USUAL_TOPICS)


@cache
def alphabet(players):
    return _word_game("alphabet", players, ("jobs", "food-and-drink", "animals", "clothes"))


class ChaosTable:
    """Everyone plays a letter that they need, or else taps at random."""

    def __init__(self):
        self.chance = Random(1)

    def __call__(self, step, scene):
        if not isinstance(step, Ask | KeepListening):
            return None
        board = scene.board
        if board.phase == "pause":
            nots = [b for b in scene.buttons if b.command == "not" and b.who != "room"]
            return tapped(nots[-1]) if nots and self.chance.random() < 0.2 else Silence()
        own = [b for b in scene.buttons if b.who == (board.waiting_for or 0)]
        needed = [
            b for b in own if b.command in board.places[b.who].missing and board.phase == "turn"
        ]
        return tapped(self.chance.choice(needed or own)) if own else Silence()


def _chaos_kinds(scene):
    board, hand = scene.board, scene.secrets.get(0)
    own = {button.command for button in scene.buttons if button.who == 0}
    kinds = {
        "hand-over": board.phase == "hand-over",
        "game-over": board.phase == "game-over",
        "turn": "draw" in own and len(hand.cards) > 4,
        "waiting": board.phase == "turn" and board.turn != 0,
        "aiming": "back" in own,
        "choosing": hand and hand.numbered,
        "seen": hand and hand.seen and board.phase == "turn",
        "not": "not" in own and board.in_play[-1].target_card,
        "winning": board.winning,
    }
    return [kind for kind, applies in kinds.items() if applies]


@cache
def chaos(players):
    variants = {2: (), 4: ("partners",), 6: ("mass",), 8: ("mass", "tournament")}[len(players)]
    options = GameOptions("chaos", players, seed=3, variants=variants)
    return {
        kind: moment
        for moment in watch(GAMES["chaos"].host(options, WITH_PHONES, [], Judge()), ChaosTable())
        for kind in _chaos_kinds(moment.scene)
    }


def lobby(players):
    form = take_form(
        GAMES, GameOptions("chattabox", players=players), Judge(), lambda options: None
    )
    question = "Youngest player, invent the tenth topic. What shall it be?"
    return {
        "form": next(watch(form, lambda step, scene: None)),
        "question": Moment(Scene(Lobby(players, question)), (Caption(question, "host"),)),
    }


TABLES = {
    lobby: (TWO, TWELVE),
    chattabox: (TWO, FAMILY, TWELVE),
    alphabet: (TWO, FAMILY, TWELVE),
    chaos: (TWO, FAMILY, EIGHT),
}
