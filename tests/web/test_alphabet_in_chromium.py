"""A round of Alphabet, set up on the stage and played from phones, against the real command."""

import re

from playwright.sync_api import expect

from tests.web.browser import LAPTOP, button
from tests.web.hosts import eventually, running
from tests.web.word_table import answer

NAMES = ("Ana", "Ben", "Cleo")


def gone_on(page):
    return page.locator(".letters [data-gone]")


def test_a_round_is_played_on_phones(devices, tmp_path):
    with running(tmp_path, "play", "--phones", "--port", "0", "--no-wait") as game:
        stage, judge = devices.open(game.links.stage, LAPTOP), devices.open(game.links.judge)
        viewer = devices.open(game.links.site, LAPTOP)
        phones = {name: devices.seat(game.links.join, name) for name in NAMES}
        stage.get_by_role("radio", name="Alphabet").check()
        expect(stage.get_by_label("Usual time").last).to_have_value("10")
        stage.get_by_label("Usual time").last.select_option("120")
        stage.get_by_label("Choose topics").check()
        stage.get_by_label("Find or invent a topic").fill("animals")
        button(stage, "Start the game").click()

        def turn(number):
            name = eventually(lambda: game.events("turn")[number - 1 :])[0]["player"]
            expect(phones[name].get_by_text("Your turn!")).to_be_visible()
            return name, phones[name]

        first, phone = turn(1)
        answer(phone, "horse")
        for page in (stage, viewer, judge, *phones.values()):
            expect(gone_on(page)).to_have_text(["H"])

        # A letter that has gone costs only time.
        second, phone = turn(2)
        expect(phone.get_by_role("img", name="Free letters")).to_have_accessible_name(
            re.compile("G, I, J")
        )
        answer(phone, "hamster")
        expect(stage.get_by_role("status")).to_contain_text("hamster", ignore_case=True)
        answer(phone, "walrus")
        expect(gone_on(stage)).to_have_text(["H", "W"])

        # The judge takes it back: the letter returns, and its player is out.
        _, phone = turn(3)
        expect(button(judge, "Disallow")).to_have_accessible_description(re.compile(second))
        button(judge, "Disallow").click()
        expect(gone_on(stage)).to_have_text(["H"])
        expect(viewer.locator(".seat", has_text=second)).to_contain_text("Out")

        turn(4)
        button(phone, "Pass").click()
        (ending,) = eventually(lambda: game.events("game_over"))
        assert ending["winners"] == [first]
        for page in (stage, viewer, judge, *phones.values()):
            expect(page.locator(".winners .who")).to_have_text(first)
