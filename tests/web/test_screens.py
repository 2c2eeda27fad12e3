"""Every screen fits, and works by keyboard, by screen reader and without motion."""

import json
import re
import time
from dataclasses import replace

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.chaos.arranging import arranged, hosted
from tests.web import moments
from tests.web.browser import LAPTOP, SIDEWAYS, SMALL_PHONE, SMALL_TV, TV, button, unreadable
from tests.web.hosts import PATIENCE
from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.scene import Button, Caption, Clock, Scene
from voicegame.dialogue.table_talk import ALWAYS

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
UNCOVERED = """(part) => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return [0.2, 0.8].every((down) =>
    part.contains(document.elementFromPoint(x + width / 2, y + height * down)));
}"""
# axe cannot judge a letter that stands alone.
CONTRAST = """(slot) => {
  const light = (colour) => colour.match(/\\d+/g).slice(0, 3)
    .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4)
    .reduce((sum, part, at) => sum + part * [0.2126, 0.7152, 0.0722][at], 0.05);
  const ground = getComputedStyle(slot.closest(".place")).backgroundColor;
  return light(getComputedStyle(slot).color) / light(ground);
}"""
MOVING = "document.getAnimations().length"


def accessibility_faults(page):
    found = Axe().run(page).response["violations"]
    return [(fault["id"], fault["nodes"][0]["html"][:120]) for fault in found]


@pytest.mark.parametrize(
    ("game", "players", "audited"),
    [
        (moments.lobby, moments.TWELVE, ("form",)),
        (moments.chattabox, moments.TWELVE, ("card", "deciding", "round-over", "game-over")),
        (moments.alphabet, moments.TWELVE, ("card",)),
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
            faults[kind, name, "unreadable"] = unreadable(page)
            faults[kind, name, "moves"] = page.evaluate(MOVING)
            faults[kind, name, "axe"] = kind in audited and accessibility_faults(page)
    assert {where: fault for where, fault in faults.items() if fault} == {}


@pytest.mark.parametrize("players", [moments.FAMILY, moments.SIX, moments.TWELVE], ids=len)
def test_no_name_topic_or_total_is_clipped_or_overlaps(server, devices, players):
    stage = devices.open(server.links.tv, TV)
    faults = {}
    shown = {
        "letters": moments.alphabet(players)["card"],
        "tables": moments.chaos(moments.EIGHT if len(players) > 8 else players)["waiting"],
        **moments.chattabox(players),
    }
    for kind in ("letters", "tables", "card-down", "deciding", "round-over", "game-over", "pad"):
        if kind == "pad":
            button(stage, "Score pad").click()
        else:
            shown[kind].show_on(server, stage)
        for width, height in (TV, SMALL_TV, LAPTOP):
            stage.set_viewport_size({"width": width, "height": height})
            faults[kind, width] = unreadable(stage, smallest_px=height / 64)
    assert {where: fault for where, fault in faults.items() if fault} == {}
    assert len(set(stage.locator("thead .avatar").all_inner_texts())) == len(players)


def is_uncovered(target):
    return target.evaluate(UNCOVERED)


def test_small_phones_hide_nothing_that_a_decision_needs(server, devices):
    judge = devices.open(server.links.judge, SIDEWAYS)
    moments.chattabox(moments.FAMILY)["deciding"].show_on(server, judge)
    for part in (judge.locator(".ruling .answer"), button(judge, "Disallow")):
        assert is_uncovered(part)

    judge.set_viewport_size(dict(zip(("width", "height"), SMALL_PHONE, strict=True)))
    box = Button("judge", "Topic", "topic", kind="text")
    moments.Moment(Scene(Lobby(moments.TWO, "What shall it be?"), (box, *ALWAYS))).show_on(
        server, judge
    )
    assert judge.get_by_label("Topic").bounding_box()["width"] > SMALL_PHONE[0] / 2

    phone = devices.seat(server.links.join, moments.EIGHT[0], SMALL_PHONE)
    aiming = moments.chaos(moments.EIGHT)["aiming"]
    many = [Button(0, f"Steal from player {n}", f"steal {n}") for n in range(20)]
    scene = replace(aiming.scene, buttons=(*many, *aiming.scene.buttons))
    replace(aiming, scene=scene).show_on(server, phone)
    assert is_uncovered(button(phone, "Back"))


def test_the_last_chance_to_undo_shows_its_countdown(server, devices):
    stage = devices.open(server.links.stage, LAPTOP)
    last_round = moments.chattabox(moments.TWO)["round-over"]
    replace(last_round, clock=Clock(100, 100, running=True)).show_on(server, stage)
    expect(stage.get_by_role("timer")).to_be_visible()


def test_settings_stay_open_when_a_clock_starts_before_their_pause_arrives(server, devices):
    stage = devices.open(server.links.stage, LAPTOP)
    turn = moments.chattabox(moments.TWO)
    turn["card-down"].show_on(server, stage)
    button(stage, "Settings").click()
    assert server.taps.get(timeout=PATIENCE).button.command == "pause"
    for kind in ("card", "paused"):
        turn[kind].show_on(server, stage)
    expect(stage.get_by_role("dialog")).to_be_visible()
    turn["card"].show_on(server, stage)  # someone else has said "continue"
    expect(stage.get_by_role("dialog")).to_have_count(0)


def test_with_a_wild_down_the_table_names_every_letter_that_would_win(server, devices):
    stage = devices.open(server.links.tv, LAPTOP)
    table = hosted(arranged("C", "C", tables=["C H A ! WILD"]), phones=True)
    moments.Moment(table.scene).show_on(server, stage)
    anas = stage.get_by_role("img", name="Table").first
    expect(anas).to_have_accessible_name(re.compile("Needs O or S"))
    expect(stage.get_by_text("Needs O or S")).to_be_visible()
    assert anas.locator(".slot:not([data-card])").first.evaluate(CONTRAST) >= 4.5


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
    expect(button(phone, "Draw")).to_have_css("opacity", "0.4")
    phone.clock.run_for(1000)
    button(phone, "Draw").click()
    assert server.taps.get(timeout=PATIENCE).button.command == "draw"


def test_every_chaos_button_can_be_tapped_on_the_phone(server, devices):
    phone = devices.seat(server.links.join, moments.EIGHT[0])
    for kind, moment in moments.chaos(moments.EIGHT).items():
        moment.show_on(server, phone)
        shown = phone.locator("button.face em, .dock .button").all_text_contents()
        labels = {re.sub("^Play (.*)…$", r"\1", text) for text in shown} - {"Cancel it"}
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
