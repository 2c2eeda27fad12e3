"""The set-up form, filled in carelessly, against the real command."""

from playwright.sync_api import expect

from tests.web.browser import LAPTOP, button
from tests.web.hosts import running
from voicegame.saves.games import numbered_game

AS_TYPED = {"pokemon": "Pokémon", "clothes": "Things to Wear", "disney": "Disney"}


def names_on(page):
    return page.locator(".setup .seating .name")


def rounds_on(page):
    return page.get_by_role("list", name="Rounds").get_by_role("listitem")


def back_to_the_form(stage):
    button(stage, "Settings").click()
    button(stage, "New game").click()
    button(stage, "Really new game?").click()
    expect(button(stage, "Start the game")).to_be_visible()


def test_the_form_keeps_what_it_is_given_and_nothing_else(devices, tmp_path):
    with running(tmp_path, "play", "--phones", "--port", "0", "--no-wait") as game:
        stage = devices.open(game.links.stage, LAPTOP)
        name, topic = map(stage.get_by_label, ("A player's name", "Find or invent a topic"))
        expect(stage.get_by_role("log")).to_contain_text("Set up")
        expect(stage.get_by_role("log")).not_to_contain_text("say ready")
        button(stage, "Start the game").click()
        expect(stage.get_by_text("Add at least one player.")).to_be_visible()
        name.fill("Ana, Ben and Cat")
        name.press("Enter")
        expect(stage.get_by_text("Add at least one player.")).to_have_count(0)
        devices.seat(game.links.join, "Dan")
        expect(names_on(stage)).to_have_text(["Ana", "Ben", "Cat", "Dan"])
        for young in ("Cat", "Dan"):
            stage.get_by_role("group", name="A helping hand").get_by_label(young).check()
        button(stage, "Remove Dan").click()

        stage.get_by_label("Choose topics").check()
        for words, title in AS_TYPED.items():
            topic.fill(words)
            topic.press("Enter")
            button(stage, f"Remove {title}").click()
        topic.fill("football")
        topic.press("Enter")
        stage.wait_for_timeout(500)  # past the search that typing would have set off
        expect(stage.get_by_text("Tick the ones that you want")).to_be_visible()
        topic.fill("dinosors")
        topic.press("Enter")
        expect(rounds_on(stage)).to_have_text(["1Dinosaurs"])
        button(stage, "Surprise us").click()
        button(stage, "Surprise us").click()
        expect(rounds_on(stage)).to_have_count(6)
        stage.locator("summary", has_text="Animals").click()
        expect(stage.get_by_role("checkbox", name="Animals", exact=True)).to_be_visible()

        name.fill("Eve")
        topic.fill("things in Nan's handbag")
        stage.get_by_label("Usual time").last.select_option("120")
        stage.reload()
        expect(rounds_on(stage)).to_have_count(6)
        button(stage, "Start the game").click()
        expect(stage.locator(".seat .name")).to_have_text(["Ana", "Ben", "Cat", "Eve"])
        expect(stage.locator(".progress")).to_contain_text("of 7")

        back_to_the_form(stage)
        expect(names_on(stage)).to_have_text(["Ana", "Ben", "Cat", "Eve"])
        expect(rounds_on(stage).last).to_contain_text("things in Nan's handbag")
        assert numbered_game(1).options.topics[0] == "dinosaurs"
        assert numbered_game(1).options.helped == ("Cat",)

        # A later game, with other people, which must not leak into the resumed one's form.
        for gone in ("Ben", "Cat", "Eve"):
            button(stage, f"Remove {gone}").click()
        button(stage, "Add Dan").click()
        stage.get_by_label("The usual ten").check()
        stage.get_by_label("Fresh topics").check()
        stage.get_by_label("Rounds").select_option("3")
        stage.get_by_label("Usual time").last.select_option("60")
        button(stage, "Start the game").click()
        expect(stage.locator(".seat .name")).to_have_text(["Ana", "Dan"])
        expect(stage.get_by_role("img", name="The letter")).to_be_visible()
    assert numbered_game(2).options.fresh_topics

    with running(tmp_path / "again", "resume", "1", "--web", "--port", str(game.links.port)):
        expect(stage.locator(".seat .name")).to_have_text(["Ana", "Ben", "Cat", "Eve"])
        back_to_the_form(stage)
        expect(names_on(stage)).to_have_text(["Ana", "Ben", "Cat", "Eve"])
        expect(stage.get_by_label("Usual time").last).to_have_value("120")
