"""A spoken game in the virtual room, in a synthetic voice, with phones seated and a stage open."""

from playwright.sync_api import expect

from tests.spoken_game import SpokenGame
from tests.virtual_room import VirtualRoom
from tests.web.browser import LAPTOP, button
from tests.web.hosts import Links
from tests.web.word_table import answer

TABLE = ("--players", "Ana,Ben", "--topics", "animals", "--seconds", "60", "--seed", "1")


def test_voices_and_phones_play_one_round_together(devices):
    command = ("play", "alphabet", *TABLE, "--web", "--port", "0")
    with VirtualRoom(hiss=0.0005) as room, SpokenGame(room, *command) as game:
        game.shown("Judge (")
        links = Links.printed_in("\n".join(game.lines))
        stage = devices.open(links.stage, LAPTOP)
        phones = {name: devices.seat(links.join, name) for name in ("Ana", "Ben")}
        expect(stage.get_by_role("img", name="has a phone")).to_have_count(2)
        expect(button(stage, "No").or_(button(stage, "Ready"))).to_be_visible()
        stage.keyboard.press("n")
        button(stage, "Ready").click()

        def turn():
            """Once the host is listening."""
            player = game.next("turn")["player"]
            game.next("listening")
            return player

        speaker = turn()
        room.say("Crocodile.", after=0.3)
        assert game.next("verdict")["verdict"] == "accept"
        for page in (stage, *phones.values()):
            expect(page.get_by_role("status")).to_contain_text("crocodile", ignore_case=True)

        typist = turn()
        answer(phones[typist], "walrus")
        assert game.next("verdict")["verdict"] == "accept"

        # A spoken answer is challenged from a phone, and voted down there.
        assert turn() == speaker
        room.say("Hippopotamus.", after=0.3)
        assert turn() == typist
        expect(stage.locator(".letters [data-gone]")).to_have_text(["C", "H", "W"])
        button(phones[typist], "Challenge").click()
        button(phones[typist], "Disallow").click()

        assert game.next("game_over")["winners"] == [typist]
        assert [penalty["player"] for penalty in game.events("penalty")] == [speaker]
        for page in (stage, *phones.values()):
            expect(page.locator(".winners .who")).to_have_text(typist)
