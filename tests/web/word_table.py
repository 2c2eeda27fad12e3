"""The players' phones in a word game, and answers that the host will accept."""

from playwright.sync_api import expect

from tests.web.browser import button
from tests.web.hosts import eventually
from voicegame.judge.judge import Judge
from voicegame.judge.ruling import Hearing


class WordTable:
    def __init__(self, game, phones):
        self.game, self.phones = game, phones
        self.judge, self.used = Judge(), {}

    def turn(self, number=1):
        """The player, phone and letter of that card, once their phone shows it."""
        card = eventually(lambda: self.game.events("card")[number - 1 :])[0]
        phone = self.phones[card["player"]]
        expect(phone.get_by_text("Your turn: ")).to_be_attached()
        return card["player"], phone, card["letter"]

    def good_answer(self, letter):
        animals = self.judge.topic("animals")
        answer = self.judge.example(animals, letter, self.used)
        self.used[self.judge.rule(animals, letter, Hearing(answer)).key] = "Someone"
        return answer


def box_of(phone):
    return phone.get_by_label("Type your answer")


def answer(phone, text):
    expect(button(phone, "Send")).to_be_enabled()
    box_of(phone).fill(text)
    button(phone, "Send").click()
