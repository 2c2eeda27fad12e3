"""A word game on phones, when people try their luck, fumble, and lose their Wi-Fi."""

import re
import time
from dataclasses import replace

from playwright.sync_api import expect

from tests.web import moments
from tests.web.browser import LAPTOP, button, tap_at
from tests.web.hosts import eventually, running
from tests.web.relay import Relay
from tests.web.word_table import WordTable, answer, box_of

GAME = ("play", "chattabox", "--topics", "animals", "--seed", "1", "--web", "--port", "0")
TWO = ("--players", "Ana,Ben")


def seat_everyone(devices, game, names=("Ana", "Ben")):
    return WordTable(game, {name: devices.seat(game.links.join, name) for name in names})


def test_a_player_can_do_only_what_is_a_players_to_do(devices, tmp_path):
    table = ("--players", "Ana,Ben,Cleo", "--seconds", "120")
    with running(tmp_path, *GAME, *table) as game:
        stage = devices.open(game.links.stage, LAPTOP)
        stage.keyboard.press("n")
        table = seat_everyone(devices, game, ("Ana", "Ben", "Cleo"))
        expect(button(stage, "Ready")).to_be_enabled()

        # Pass appears where Ready was, under the second half of a slow double click.
        soon = time.time() + 0.1
        tap_at(button(stage, "Ready"), soon, soon + 0.6)
        _, phone, letter = table.turn()
        expect(button(stage, "Pass")).to_be_enabled()
        assert game.events("penalty") == []
        expect(button(phone, "Leave seat")).to_have_count(0)
        answer(phone, table.good_answer(letter))

        player, phone, letter = table.turn(2)
        for slip in (letter, "🐘"):
            answer(phone, slip)
            expect(phone.get_by_role("alert")).to_contain_text("Type a whole")
        cards = len(game.events("card"))
        for word in ("Stop!", "overrule", "undo", "pause", "repeat"):
            if word[0].upper() != letter:
                answer(phone, word)
                expect(phone.get_by_role("status")).to_contain_text(word.strip("!"))
        assert game.events("overturned") == game.events("penalty") == []
        assert len(game.events("card")) == cards
        answer(phone, table.good_answer(letter))

        # A challenge shows its countdown, and leaves a half-typed answer alone.
        _, typist, _ = table.turn(3)
        box_of(typist).fill("half")
        expect(typist.get_by_role("timer")).to_have_attribute("data-state", "typing")
        (challenger,) = [p for p in table.phones.values() if p not in (phone, typist)]
        button(challenger, "Challenge").click()
        expect(button(challenger, "Allow")).to_be_visible()
        expect(stage.get_by_role("timer")).to_have_text(re.compile(r"^\d+$"))
        stage.keyboard.press("y")
        expect(button(typist, "Send")).to_be_enabled()
        expect(box_of(typist)).to_have_value("half")

        # Space pauses, whatever was clicked last, and no player can end the judge's pause.
        expect(button(stage, "Undo")).to_have_accessible_description(re.compile(player))
        button(stage, "Undo").click()
        eventually(lambda: game.events("overturned"))
        expect(button(stage, "Undo")).to_be_enabled()
        stage.keyboard.press("Space")
        expect(button(stage, "Continue")).to_be_visible()
        assert len(game.events("overturned")) == 1
        expect(challenger.get_by_role("log")).to_contain_text("Paused")
        expect(challenger.get_by_role("log")).not_to_contain_text("Type continue")
        expect(button(challenger, "Challenge")).to_have_count(0)
        button(stage, "Continue").click()

        # No clock runs behind a dialog.
        expect(button(stage, "Pause")).to_be_enabled()
        for sheet in ("Settings", "Rules"):
            button(stage, sheet).click()
            expect(typist.get_by_role("img", name="A card, face down")).to_be_visible()
            expect(button(stage, "Continue")).to_be_attached()
            button(stage, "Close").click()
            expect(typist.get_by_role("img", name="The letter")).to_be_visible()
            expect(button(stage, "Pause")).to_be_enabled()
        button(challenger, "Rules").click()
        expect(challenger.get_by_role("dialog")).to_contain_text("120 seconds")

        replacement = devices.open(game.links.join)
        expect(replacement.get_by_text("Free seat")).to_be_visible()
        assert "Press Enter" not in game.printed


def test_the_judge_sees_every_answer_and_what_each_button_acts_on(devices, tmp_path):
    flags = ("--seconds", "120", "--judge", "host", "--no-wait")
    with running(tmp_path, *GAME, *TWO, *flags) as game:
        judge, table = devices.open(game.links.judge), seat_everyone(devices, game)
        first, phone, letter = table.turn()
        answer(phone, table.good_answer(letter))
        button(judge, "Allow").click()
        second, phone, _ = table.turn(2)
        expect(button(judge, "Undo")).to_have_accessible_description(re.compile(first))
        answer(phone, "zebra")
        expect(judge.get_by_role("status")).to_contain_text("Suggests: disallow")
        for verdict in ("Allow", "Disallow"):
            expect(button(judge, verdict)).to_have_accessible_description(
                re.compile(f"{second}.*zebra", re.I)
            )
        button(judge, "Disallow").click()
        expect(phone.get_by_role("status")).to_contain_text("Not allowed")
        button(phone, "Pass").click()  # there was time for another try
        table.turn(3)
        assert [penalty["player"] for penalty in game.events("penalty")] == [second]


def test_slow_thumbs_and_silent_wifi_cost_no_card(devices, tmp_path):
    with (
        running(tmp_path, *GAME, "--players", "Ana", "--seconds", "2") as game,
        Relay(game.links.port) as wifi,
    ):
        stage = devices.open(game.links.stage, LAPTOP)
        stage.keyboard.press("n")
        phone = devices.seat(f"{wifi.site}/join#{game.links.code}", "Ana")
        table = WordTable(game, {"Ana": phone})
        phone.evaluate(TYPES_AT_ONCE)
        button(phone, "Ready").click()
        _, _, letter = table.turn()
        time.sleep(2.2)  # the clock's whole length
        answer(phone, "zebra")
        expect(phone.get_by_role("status")).to_contain_text("zebra")
        box_of(phone).fill(right := table.good_answer(letter))
        wifi.hold()
        button(phone, "Send").click()
        expect(phone.get_by_role("alert")).to_contain_text("Connection lost", timeout=10_000)
        expect(stage.get_by_role("alert")).to_contain_text("Waiting for Ana's phone")
        expect(box_of(phone)).to_have_value(right)
        phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # it wakes
        time.sleep(2.2)
        wifi.release()
        eventually(lambda: any(v["verdict"] == "accept" for v in game.events("verdict")))
        assert game.events("penalty") == []
        expect(box_of(phone)).not_to_have_value(right)

        # Nothing has been typed this time, and the clock ends before the silence is noticed.
        wifi.hold()
        expect(stage.get_by_role("alert")).to_contain_text("Waiting for Ana's phone")
        assert game.events("penalty") == []
        button(stage, "Go on without").click()
        eventually(lambda: game.events("penalty"))


def test_an_answer_whose_receipt_was_lost_does_not_stay_for_the_next_card(server, devices):
    turn = moments.chattabox(moments.TWO)["card"].scene
    box = next(one for one in turn.buttons if one.kind == "text")
    server.update(turn)
    with Relay(server.links.port) as wifi:
        phone = devices.seat(f"{wifi.site}/join#{server.links.code}", moments.TWO[box.who])
        expect(button(phone, "Send")).to_be_enabled()
        wifi.hold()
        answer(phone, "lion")
        expect(phone.get_by_role("alert")).to_contain_text("Connection lost")
        server.update(replace(turn, buttons=(replace(box, about="their next card"),)))
        wifi.release()
        expect(button(phone, "Send")).to_be_enabled()
        expect(box_of(phone)).to_have_value("", timeout=2000)


# A test's own steps may take longer than a short clock, on a busy machine.
TYPES_AT_ONCE = """() => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(".own count-down[data-state=running]")) return;
    const box = document.querySelector("input");
    box.value = "z";
    box.dispatchEvent(new Event("input"));
    watcher.disconnect();
  });
  watcher.observe(document.body, { subtree: true, attributes: true });
}"""


def test_a_game_resumed_in_mid_round_shows_the_hands_and_not_the_letter(devices, tmp_path):
    topics = ("--topics", "animals,animals", "--seconds", "120", "--no-wait")
    with running(tmp_path, *GAME, "--players", "Ana", *topics) as game:
        stage = devices.open(game.links.stage, LAPTOP)
        table = seat_everyone(devices, game, ("Ana",))
        for number in range(1, 7):
            _, phone, letter = table.turn(number)
            answer(phone, table.good_answer(letter))
        table.turn(7)
    with running(tmp_path / "again", "resume", "--web", "--port", str(game.links.port)):
        expect(button(stage, "Ready")).to_be_visible()
        expect(stage.get_by_role("list", name="Hands")).to_contain_text("3 cards")
        expect(stage.get_by_role("img", name="A card, face down")).to_be_visible()
        expect(stage.get_by_role("heading", name="Next topic")).to_have_count(0)
