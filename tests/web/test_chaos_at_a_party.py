"""CHAOS! on phones, when people tap late, twice or at once, and phones come and go."""

import re
import time
from contextlib import closing

from playwright.sync_api import expect

from tests.chaos.arranging import ANA, stacked_deal
from tests.web.browser import LAPTOP, SMALL_PHONE, button, tap_at
from tests.web.hosts import eventually, running
from voicegame.dialogue.options import GameOptions
from voicegame.games.chaos.rules.game import apply
from voicegame.games.chaos.rules.moves import Choose, Draw, Play, Proceed
from voicegame.games.chaos.rules.setup import Setup
from voicegame.games.chaos.rules.state import State
from voicegame.games.chaos.rules.view import stage_of
from voicegame.saves.games import Recorder

NAMES = ("Ana", "Ben", "Cleo")


def save(moves, names=NAMES, **options):
    with closing(Recorder.begin(GameOptions("chaos", names, **options), {})) as recorder:
        for move in moves:
            recorder.record(move)


def up_to_anas_winning_card():
    """It has been played, and Ben and Cleo hold two NOT!s each."""
    others = ("not not trade trade C", "not not trade trade H")
    moves = [stacked_deal("C H A O S", *others, top="!"), Draw(ANA)]
    state = apply(apply(State(Setup(3)), moves[0]), moves[1])
    while moves[-1] != Play(ANA, "!", ANA):
        stage, seat = stage_of(state)
        if stage == "pause":
            move = Proceed()
        elif seat == ANA:
            move = Play(ANA, max(state.hands[ANA]), ANA)
        elif stage == "turn":
            move = Draw(seat)
        else:
            move = Choose(seat, next(card for card in state.hands[seat] if card != "not"))
        moves.append(move)
        state = apply(state, move)
    return moves


def nots_played(game):
    return [move["player"] for move in game.events("move") if "says NOT" in move["text"]]


def sit(devices, game, name, **options):
    phone = devices.open(game.links.join, **options)
    button(phone, name).click()
    expect(phone.get_by_role("heading", level=1)).to_have_text(name)
    return phone


def test_a_resumed_pause_waits_for_the_phones_and_of_two_nots_the_first_stands(devices, tmp_path):
    moves = up_to_anas_winning_card()
    save(moves)
    with running(tmp_path, "resume", "--web", "--port", "0") as game:
        stage = devices.open(game.links.stage, LAPTOP)
        ben, cleo = (sit(devices, game, name) for name in ("Ben", "Cleo"))
        expect(button(stage, "Ready")).to_be_visible()
        assert game.events("listening") == game.events("game_over") == []

    for gap in (0.1, 0.3, 0.5):
        save(moves)
        ben.goto("about:blank")
        flags = ("--no-wait", "--web", "--port", str(game.links.port))
        with running(tmp_path / str(gap), "resume", *flags) as game:
            expect(stage.get_by_role("alert")).to_contain_text("Waiting for Ben's phone")
            ben.goto(game.links.join)
            for phone in (ben, cleo):
                expect(button(phone, "NOT!")).to_be_enabled()
            soon = time.time() + 0.4
            tap_at(button(ben, "NOT!"), soon, soon + 0.45)
            tap_at(button(cleo, "NOT!"), soon + gap)
            expect(button(ben, "Draw").or_(ben.locator(".winners"))).to_be_visible()
            assert len(nots_played(game)) == 1
            assert game.events("game_over") == []
            held = [phone.locator(".faces-up [data-title='NOT!']").count() for phone in (ben, cleo)]
            assert sum(held) == sum(card == "not" for card in hands_after(moves)) - 1


def hands_after(moves):
    state = State(Setup(3))
    for move in moves:
        state = apply(state, move)
    return state.hands[1] + state.hands[2]


def test_the_not_card_does_what_the_moment_calls_for(devices, tmp_path):
    deal = stacked_deal("C H A O S", "C not not trade trade", top="H A O S")
    save([deal, Play(0, "C", 0), Proceed(), Play(1, "C", 1), Proceed()], NAMES[:2])
    with running(tmp_path, "resume", "--no-wait", "--web", "--port", "0") as game:
        ana, ben = sit(devices, game, "Ana"), sit(devices, game, "Ben", size=SMALL_PHONE)
        not_card = ben.locator("button.face[data-title='NOT!']").first

        # Outside a pause it asks first, warns of his own letter, and does not come back.
        not_card.click()
        choices = [re.compile("Ana's C"), "Throw away your own C", "Back"]
        expect(ben.locator(".dock .button")).to_have_text(choices)
        button(ana, "Draw").click()
        expect(button(ben, "Back")).to_have_count(0)
        button(ben, "Draw").click()

        # In a pause it cancels, and the dock says what, however far the page is scrolled.
        ana.locator("button.face[data-title='A']").first.click()
        expect(button(ben, "NOT!")).to_have_accessible_description(re.compile("Ana"))
        ben.evaluate("scrollTo(0, 9999)")
        expect(ben.locator("#cancels")).to_be_in_viewport()
        not_card.click()
        expect(button(ben, "Draw")).to_be_visible()
        assert nots_played(game) == ["Ben"]
        for phone in (ana, ben):
            table = phone.get_by_role("list", name="Your table").get_by_role("img", name="Table")
            expect(table).to_have_accessible_name(re.compile(r"Table: C\."))


def test_seated_phones_need_no_peek_round_even_when_a_computer_starts(devices, tmp_path):
    table = ("--players", "Ana,Ben", "--bots", "1", "--seed", "2")
    with running(tmp_path, "play", "chaos", *table, "--web", "--port", "0") as game:
        stage = devices.open(game.links.stage, LAPTOP)
        ana = sit(devices, game, "Ana")
        stage.keyboard.press("n")
        expect(stage.get_by_role("log")).to_contain_text("Everyone but Ben")
        expect(button(stage, "Skip the peek")).to_be_visible()
        expect(ana.locator("button.face")).to_have_count(0)
        ben = sit(devices, game, "Ben")
        mover = eventually(lambda: [p for p in (ana, ben) if button(p, "Draw").count()])[0]
        assert game.events("move")[1]["player"] == "Robot"  # after the deal
        before = len(game.events("move"))
        button(mover, "Draw").click()
        eventually(lambda: len(game.events("move")) > before)
        assert "'s hand" not in game.printed


def test_a_resumed_tournament_deals_its_next_hand_with_no_peek_round(devices, tmp_path):
    save([*up_to_anas_winning_card(), Proceed()], variants=("tournament",))
    with running(tmp_path, "resume", "--web", "--port", "0") as game:
        phones = [sit(devices, game, name) for name in NAMES]
        button(phones[0], "Next hand").click()
        eventually(lambda: any(button(phone, "Draw").count() for phone in phones))
        assert "look away" not in game.printed
        assert "'s hand" not in game.printed
