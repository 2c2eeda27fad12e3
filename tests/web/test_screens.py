"""Every screen fits, and works by keyboard, by screen reader and without motion."""

import json
import re
import time
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web import moments
from tests.web.browser import LAPTOP, SMALL_PHONE, button
from tests.web.hosts import PATIENCE
from voicegame.dialogue.scene import Caption, Clock

# A TV cannot scroll, so all of the stage must lie between its header and its footer.
STAGE_OVERFLOW = """() => {
  const room = document.querySelector("main").getBoundingClientRect();
  const parts = document.querySelectorAll("main :not(.confetti, .confetti *, .column *, .unseen)");
  return [...parts].filter((part) => {
    const box = part.getBoundingClientRect();
    return box.height && (box.top < room.top - 2 || box.bottom > room.bottom + 2);
  }).map((part) => part.getAttribute("class") ?? part.tagName);
}"""
SCROLLS_SIDEWAYS = "document.documentElement.scrollWidth > document.documentElement.clientWidth"
MOVING = "document.getAnimations().length"


def accessibility_faults(page):
    found = Axe().run(page).response["violations"]
    return [(fault["id"], fault["nodes"][0]["html"][:120]) for fault in found]


@pytest.mark.parametrize(
    ("game", "players", "audited"),
    [
        (moments.lobby, moments.TWELVE, ("form",)),
        (moments.chattabox, moments.TWELVE, ("card", "deciding", "round-over", "game-over")),
        (moments.chaos, moments.EIGHT, ("choosing", "not")),
    ],
)
def test_the_fullest_table_fits_small_screens_and_passes_axe(
    server, devices, game, players, audited
):
    stage = devices.open(server.links.stage, LAPTOP)
    judge = devices.open(server.links.judge, SMALL_PHONE)
    phone = devices.seat(server.links.join, players[0], SMALL_PHONE)
    assert set(audited) <= game(players).keys()
    faults = {}
    for kind, moment in game(players).items():
        moment.show_on(server, stage, judge, phone)
        faults[kind, "overflow"] = stage.evaluate(STAGE_OVERFLOW)
        for name, page in {"stage": stage, "judge": judge, "phone": phone}.items():
            faults[kind, name, "scrolls"] = page.evaluate(SCROLLS_SIDEWAYS)
            faults[kind, name, "moves"] = page.evaluate(MOVING)
            faults[kind, name, "axe"] = kind in audited and accessibility_faults(page)
    assert {where: fault for where, fault in faults.items() if fault} == {}


def test_the_ending_fits_whoever_wins(server, devices):
    stage = devices.open(server.links.tv, LAPTOP)
    ending = moments.chattabox(moments.TWELVE)["game-over"]
    names = (*moments.TWELVE[:10], "Grandpa Joe", "Mohammed")
    for winners in (names[-1:], names[-2:-1], names[:1], names[:3], names):
        board = replace(ending.scene.board, players=names, winners=winners)
        replace(ending, scene=replace(ending.scene, board=board)).show_on(server, stage)
        assert stage.evaluate(STAGE_OVERFLOW) == [], winners


def test_the_card_and_its_caption_wait_for_the_letter(server, devices):
    stage = devices.open(server.links.tv, LAPTOP, reduced_motion="no-preference")
    card = moments.chattabox(moments.TWO)["card"]
    board, line = card.scene.board, card.captions[-1].text
    replace(card, scene=replace(card.scene, board=replace(board, letter=None))).show_on(
        server, stage
    )
    expect(stage.get_by_role("img", name="A card, face down")).to_be_visible()
    assert line not in stage.content()

    stage.evaluate("addEventListener('animationstart', (e) => (window[e.animationName] = true))")
    card.show_on(server, stage)
    expect(stage.get_by_role("img", name="The letter")).to_contain_text(board.letter)
    expect(stage.get_by_role("log")).to_contain_text(line)
    stage.wait_for_function("() => window['turn-over']")

    server.update(Clock(100, 100, running=True))
    expect(stage.get_by_role("timer")).to_have_text(re.compile(r"^[6-9]\d$"))


def test_a_long_speech_is_captioned_in_parts_and_read_out_whole(server, devices):
    stage = devices.open(server.links.tv, LAPTOP)
    first, second = "Hello.", f"And {'on and ' * 16}on."
    server.update(Caption(f"{first} {second}", "host"))
    expect(stage.locator("sub-titles")).to_have_text(second)
    assert f"{first} {second}" in stage.get_by_role("log").aria_snapshot()


def test_a_not_that_comes_too_late_does_not_draw_a_card(server, devices):
    phone = devices.seat(server.links.join, moments.EIGHT[0])
    moments.chaos(moments.EIGHT)["not"].show_on(server, phone)
    phone.clock.install()
    phone.clock.pause_at(time.time() + 60)
    server.update(moments.chaos(moments.EIGHT)["turn"].scene)
    expect(button(phone, "Draw")).to_be_disabled()
    phone.clock.run_for(1000)
    button(phone, "Draw").click()
    assert server.taps.get(timeout=PATIENCE).button.command == "draw"


def test_every_chaos_button_can_be_tapped_on_the_phone(server, devices):
    phone = devices.seat(server.links.join, moments.EIGHT[0])
    for kind, moment in moments.chaos(moments.EIGHT).items():
        moment.show_on(server, phone)
        shown = phone.locator("button.face em, .dock .button").all_text_contents()
        labels = {re.sub("^Play (.*)…$", r"\1", text) for text in shown}
        assert labels == {one.label for one in moment.scene.buttons if one.who == 0}, kind


def tab_to(page, control):
    for _ in range(40):
        if control.evaluate("(control) => control === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail("The Tab key never reached it.")


def test_a_game_is_set_up_and_judged_by_keyboard_alone(server, devices):
    stage = devices.open(server.links.stage, LAPTOP)
    keys = stage.keyboard
    moments.lobby(moments.TWO)["form"].show_on(server, stage)
    tab_to(stage, stage.get_by_label("A player's name"))
    keys.type("Queenie\n")
    tab_to(stage, button(stage, "Move Queenie up"))
    keys.type("\n\n")
    tab_to(stage, stage.get_by_role("radio", name="The host It"))
    keys.press("ArrowRight")
    tab_to(stage, stage.get_by_role("slider", name="Volume"))
    keys.press("ArrowLeft")
    assert server.sounds.get(timeout=PATIENCE) == ("piper", 0.75)
    tab_to(stage, button(stage, "Start the game"))
    keys.press("Enter")
    form = json.loads(server.taps.get(timeout=PATIENCE).text)
    assert (form["players"], form["judge"]) == (["Queenie", "Ana", "Ben"], "host")

    for key, says in (("y", "allow"), ("Space", "pause")):
        moments.chattabox(moments.TWO)["deciding"].show_on(server, stage)
        expect(button(stage, "Pause")).to_be_enabled()
        keys.press(key)
        assert server.taps.get(timeout=PATIENCE).button.command == says


def test_the_judge_frees_a_seat_and_the_stage_keeps_the_secret_folded(server, devices):
    moments.chattabox(moments.TWO)["card"].show_on(server)
    stage = devices.open(server.links.stage, LAPTOP)
    phone = devices.seat(server.links.join, "Ana")
    button(stage, "Settings").click()
    expect(stage.get_by_alt_text("QR code: Add the judge's phone")).to_be_hidden()
    assert accessibility_faults(stage) == []
    button(stage, "Free Ana's seat").click()
    expect(button(phone, "Ana")).to_be_visible()
    assert accessibility_faults(phone) == []
