"""What the host makes of a turn: why it was a miss, what it changed, and perhaps a flourish."""

from collections.abc import Iterator
from itertools import takewhile

from voicegame.dialogue.patter import Patter
from voicegame.dialogue.phrases import joined
from voicegame.dialogue.steps import Conversation, Cue, Prepare
from voicegame.judge.ruling import Ruling
from voicegame.word_games import lines
from voicegame.word_games.match import AnyMatch
from voicegame.word_games.rules import Call, WordGame

LIGHTNING_SECONDS = 0.6
NEAR_THE_BUZZER = 0.3
RARE = 5.4  # a word that turns up less than once in two million
STREAKS = (8, 15, 25, 40)
BAD_RUN = 2
TURNS_BETWEEN_REMINDERS = 12


class Reaction:
    """Made as a turn begins, so that its likeliest lines are rendered while the player thinks."""

    def __init__(self, match: AnyMatch, letters: str) -> None:
        self._match = match
        self._before = match.game
        self._seconds = match.seconds
        self._topic = match.topic
        self._example = match.judge.example(match.topic, letters, match.used)

    def prepare(self) -> Prepare:
        match = self._match
        likely = (match.after(Call("timeout")), match.after(Call(None, seconds=self._seconds / 2)))
        return Prepare(tuple(self._words(game, match.patter.rehearsal())[0] for game in likely))

    def tell(self, ruling: Ruling) -> Conversation[None]:
        """Once the call has been made."""
        match = self._match
        yield from match.talk.say(*self._words(match.game, match.patter, ruling))

    def _words(
        self, game: WordGame, patter: Patter, ruling: Ruling | None = None
    ) -> tuple[str, Cue]:
        call = game.played[-1].call
        why = self._why(game, patter, ruling) if call.miss else ""
        news = self._match.news(self._before, game, patter)
        lessons = joined(*self._lessons(call, patter, ruling)) if game.in_round else ""
        colour = (
            next(filter(None, self._colour(game, patter)), "") if not news.text + lessons else ""
        )
        cue = news.cue or ("buzzer" if call.miss else "chime")
        return joined(why, news.text, lessons, colour), cue

    def _why(self, game: WordGame, patter: Patter, ruling: Ruling | None) -> str:
        call = game.played[-1].call
        if ruling and call.miss == "wrong":
            if ruling.grounds not in lines.IN_SHORT or patter.has_room_for(ruling.grounds):
                return ruling.reason
            return patter.vary(lines.IN_SHORT[ruling.grounds], answer=ruling.answer)
        if not patter.chatty:
            return ""  # the buzzer has said it
        wordings = lines.PASSED if call.miss == "pass" else lines.TIME_UP
        is_a_gift = self._match.shares_its_letters and game.in_round  # to the next player
        example = self._example if not is_a_gift else None
        if example and patter.has_room_for(example, 1):
            said = patter.vary(wordings) if patter.has_room_for(str(call.miss), 1) else ""
            return joined(said, patter.aside(lines.COULD_HAVE_SAID, answer=example))
        return patter.aside(wordings)

    def _lessons(self, call: Call, patter: Patter, ruling: Ruling | None) -> Iterator[str]:
        if call.miss == "timeout":
            yield patter.lesson(lines.CAN_PASS)
        elif call.miss == "wrong":
            if ruling and ruling.grounds == "wrong-letter":
                yield patter.lesson(lines.SPELLING)
            yield patter.lesson(lines.CAN_RETRY)
            yield patter.lesson(lines.CAN_OBJECT)
        elif call.answer and not call.miss:
            yield patter.lesson(lines.NO_REPEATS, answer=call.answer)

    def _colour(self, game: WordGame, patter: Patter) -> Iterator[str]:
        """Most telling first. Only the first that has something to say is used."""
        if not game.in_round or not patter.chatty:
            return
        *earlier, last = (played for played in game.played if played.seat == self._before.turn)
        call, name = last.call, self._match.players[last.seat]
        misses = [bool(played.call.miss) for played in reversed(earlier)]
        bad_run = len(list(takewhile(bool, misses)))
        streak = 1 + len(list(takewhile(lambda miss: not miss, misses)))
        if call.miss:
            yield patter.flourish(lines.SYMPATHY, name=name) if bad_run + 1 == BAD_RUN else ""
            return
        turns = sum(played.round == game.round for played in game.played)
        if turns % TURNS_BETWEEN_REMINDERS == 0:
            yield patter.aside(lines.TOPIC_AGAIN, topic=self._topic.title)
        if bad_run >= BAD_RUN:
            yield patter.flourish(lines.BACK_ON_TRACK)
        if streak in STREAKS:
            yield patter.flourish(lines.STREAK, name=name, count=streak)
        if call.rarity >= RARE and not self._topic.has_people:  # a star's name is a rare word too
            yield patter.flourish(lines.RARE, answer=call.answer)
        if not self._match.mode.typed and call.answer:
            if call.seconds <= LIGHTNING_SECONDS:
                yield patter.flourish(lines.LIGHTNING)
            elif 0 <= self._seconds - call.seconds <= NEAR_THE_BUZZER:
                yield patter.flourish(lines.JUST_IN_TIME)
