"""A hand of CHAOS! on two phones, against the real command."""

import re

from playwright.sync_api import expect

from tests.web.browser import LAPTOP, button
from tests.web.hosts import eventually, running

SEED = "5811"  # deals Ana most of the word and a spare of its last letter, and Ben a NOT!


class Player:
    def __init__(self, phone):
        self.phone = phone
        self.question = phone.locator(".question")

    @property
    def needs(self):
        table = self.phone.get_by_role("list", name="Your table").get_by_role("img", name="Table")
        return re.search(r"Needs (.*)\.", table.get_attribute("aria-label"))[1].split(", ")

    def card(self, wanted):
        """A card that may be tapped now, by its title."""
        cards = self.phone.locator("button.face").all()
        return next((card for card in cards if wanted(card.get_attribute("data-title"))), None)

    def move(self, wanting):
        """Plays a wanted letter or else draws, and keeps what matters. True if it was a play."""
        question = self.question.inner_text()
        if "discard" in question:
            play, tap = None, self.card(lambda title: title not in (*wanting, "NOT!"))
        else:
            play = self.card(lambda title: title in wanting)
            tap = play or button(self.phone, "Draw")
        tap.click()
        expect(self.question).not_to_have_text(question)
        return bool(play)


def test_a_hand_is_won_on_phones_despite_a_not(devices, tmp_path):
    command = ("play", "chaos", "--phones", "--port", "0", "--no-wait", "--seed", SEED)
    with running(tmp_path, *command) as game:
        stage = devices.open(game.links.stage, LAPTOP)
        ana, ben = (Player(devices.seat(game.links.join, name)) for name in ("Ana", "Ben"))
        expect(stage.get_by_role("group", name="2 players")).to_be_visible()
        button(stage, "Start the game").click()
        expect(ana.phone.locator(".faces-up .face")).to_have_count(5)
        expect(stage.locator(".face")).to_have_count(0)

        def play_until_ana_puts_down_her_last_letter():
            while True:
                (player,) = eventually(lambda: [p for p in (ana, ben) if p.question.inner_text()])
                needs = ana.needs if player is ana else []
                if player.move(needs) and len(needs) == 1:
                    return

        play_until_ana_puts_down_her_last_letter()
        expect(stage.get_by_text("This wins")).to_be_visible()
        button(ben.phone, "NOT!").click()
        expect(stage.locator(".in-play .face").last).to_contain_text("NOT!")
        expect(ben.question).to_have_text("Draw, or play a card")
        assert len(ana.needs) == 1

        hand = ben.phone.locator(".faces-up .face > b")
        cards = hand.all_inner_texts()
        ben.phone.reload()
        expect(hand).to_have_text(cards)

        play_until_ana_puts_down_her_last_letter()
        for page in (stage, ana.phone, ben.phone):
            expect(page.locator(".winners .who")).to_have_text("Ana")
        (ending,) = eventually(lambda: game.events("game_over"))
        assert ending["winners"] == ["Ana"]
        assert sorted(ending["tables"]["Ana"]) == sorted("CHAOS!")
