"""How a question is put again, when the reply was a question too, or was not understood."""

from dataclasses import replace

from voicegame.dialogue.steps import AnAnswer, Ask, Reply, Said

YES_OR_NO_AGAIN = ("Sorry, was that a yes or a no?", "I need a plain yes, or no.")
LEAST_SPENT = 0.25  # seconds, or questions asked over the prompt would never use up the clock
LAST_MOMENT = 0.1


class AskingAgain:
    def __init__(self, ask: Ask) -> None:
        self.ask = ask
        self.muddles = 0  # replies that were neither yes nor no
        self._left: float | None = None  # known once a player has had their one fresh clock

    @property
    def is_out_of_time(self) -> bool:
        return self._left is not None and self._left <= 0

    def after_a_question(self, question: Said) -> Ask:
        """A turn gets a full clock once, and after that what was left."""
        if not (isinstance(self.ask.expected, AnAnswer) and self.ask.seconds):
            return self.ask
        spent = max(question.began, LEAST_SPENT)
        self._left = self.ask.seconds if self._left is None else self._left - spent
        return replace(self.ask, seconds=max(self._left, LAST_MOMENT))

    def after_a_break(self) -> Ask:
        if self._left is not None:
            self._left = self.ask.seconds
        return self.ask

    def after_a_muddle(self, reply: Reply) -> Ask | None:
        """None for a mere noise, and once the words are more likely a television's."""
        if not isinstance(reply, Said) or reply.button or reply.hearing.clarity == "noise":
            return None
        if not reply.hearing.text and reply.hearing.clarity != "doubtful":
            return None
        self.muddles += 1
        if self.muddles > len(YES_OR_NO_AGAIN) and not reply.typed:
            return None
        return replace(self.ask, prompt=YES_OR_NO_AGAIN[(self.muddles - 1) % 2])
