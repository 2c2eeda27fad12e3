"""The real command, set up and played from a stage and phones."""

from playwright.sync_api import expect

from tests.web.browser import LAPTOP, button
from tests.web.hosts import eventually, running
from tests.web.word_table import WordTable, answer

MARKUP = "<img src=x onerror=alert(1)>"
MARKUP_TOPIC = "<b>bold<b> & <script>things"


def play_out_the_round(table, number):
    events = table.game.events
    eventually(lambda: events("card")[number - 1 :] or events("round_over"))
    if not events("round_over"):
        _, phone, letter = table.turn(number)
        answer(phone, table.good_answer(letter))
        play_out_the_round(table, number + 1)


def cards_of(stage, player):
    return stage.get_by_role("list", name="Hands").locator("li", has_text=player)


def test_a_game_from_the_form_to_the_next_game(devices, tmp_path):
    with running(tmp_path, "play", "chattabox", "--phones", "--port", "0", "--seed", "1") as game:
        stage = devices.open(game.links.stage, LAPTOP)
        judge = devices.open(game.links.judge)
        assert game.links.secret not in stage.url
        button(stage, "Start the game").click()
        expect(stage.get_by_text("Add at least one player.")).to_be_visible()

        ana = devices.open(f"{game.links.site}/join")
        for code in ("AAAAAA", stage.locator(".code").inner_text().lower()):
            ana.get_by_label("Join code").fill(code)
            button(ana, "Join").click()
            expect(
                ana.get_by_text("not this game's").or_(button(ana, "Sit down")).first
            ).to_be_visible()
        ana.get_by_label("Your name").fill("Ana")
        button(ana, "Sit down").click()
        table = WordTable(game, {"Ana": ana, MARKUP: devices.seat(game.links.join, MARKUP)})
        button(stage, f"Move {MARKUP} up").click()
        stage.get_by_label("Choose topics").check()
        stage.get_by_label("Find or invent a topic").fill("anim")
        expect(stage.get_by_role("checkbox", name="Countries")).to_have_count(0)
        stage.get_by_role("checkbox", name="Animals", exact=True).check()
        stage.get_by_label("Usual time").last.select_option("120")
        stage.get_by_label("Seconds for Ana").select_option("60")
        button(stage, "Start the game").click()
        turn_down_the_rules(judge)
        expect(stage.locator(".seat .name")).to_have_text([MARKUP, "Ana"])
        button(judge, "Ready").click()

        # A wrong letter, overruled from the judge's phone.
        player, phone, _ = table.turn(1)
        answer(phone, "zebra")
        expect(stage.get_by_role("status")).to_contain_text("zebra")
        button(phone, "Pass").click()
        expect(cards_of(stage, player)).to_contain_text("5 cards")
        button(judge, "Allow").click()
        expect(stage.get_by_role("status")).to_contain_text("Overruled")
        expect(cards_of(stage, player)).to_contain_text("4 cards")
        assert [event["allowed"] for event in game.events("overturned")] == [True]

        # A reload in mid-turn, then a right answer that is challenged and voted down.
        player, phone, letter = table.turn(3)  # the second card, announced again
        phone.reload()
        expect(phone.get_by_role("heading", level=1)).to_have_text(player)
        expect(phone.get_by_role("timer")).to_have_attribute("data-state", "running")
        answer(phone, table.good_answer(letter))
        _, voter, _ = table.turn(4)
        expect(cards_of(stage, player)).to_contain_text("4 cards")
        button(voter, "Challenge").click()
        expect(stage.get_by_role("status")).to_contain_text("Challenged")
        expect(button(phone, "Disallow")).to_have_count(0)
        button(voter, "Disallow").click()
        expect(cards_of(stage, player)).to_contain_text("5 cards")

        play_out_the_round(table, 5)
        (ending,) = eventually(lambda: game.events("game_over"))
        for page in (stage, judge, *table.phones.values()):
            expect(page.locator(".winners .who")).to_have_text(ending["winners"][0])
            expect(page.get_by_role("list", name="Awards")).to_contain_text("Fastest answer")
            expect(page.get_by_role("list", name="Final totals")).to_contain_text(MARKUP)
            expect(page.locator("img[src=x]")).to_have_count(0)
        button(stage, "Score pad").click()
        totals = [str(total) for total in ending["totals"].values()]
        expect(stage.locator("tfoot td")).to_have_text(totals)

        # The next game starts from the judge's phone, with the table as it was.
        button(judge, "Play again").click()
        expect(judge.get_by_label("Seconds for Ana")).to_have_value("60")
        button(judge, "Remove Animals").click()
        expect(button(judge, "Start the game")).to_be_enabled()  # it rests after "Play again"
        taps = [button(judge, name).element_handle() for name in ("Add topic", "Start the game")]
        judge.get_by_label("Find or invent a topic").fill(MARKUP_TOPIC)
        # Both come before the host has looked the topic up, as they do on slow Wi-Fi.
        judge.evaluate("taps => taps.forEach(each => each.click())", taps)
        for page in (stage, ana):
            # The lobby may still be up, and a strict check fails at once on its two headings.
            heading = page.get_by_role("heading", level=2)
            expect(heading.filter(has_text=MARKUP_TOPIC)).to_be_visible()
            expect(heading).to_have_text(MARKUP_TOPIC, ignore_case=True)
        button(judge, "Stop").click()
        assert game.process.poll() is None
        button(judge, "Really stop?").click()
        expect(ana.get_by_role("alert")).to_contain_text("The host has closed")
        assert game.process.wait() == 0


def turn_down_the_rules(page):
    """The offer lapses by itself, and on a slow machine it may do so first."""
    expect(button(page, "No").or_(button(page, "Ready"))).to_be_visible()
    page.keyboard.press("n")


def test_a_person_judges_and_phones_come_back_after_a_kill(devices, tmp_path):
    options = ("--players", "Ana,Ben", "--topics", "animals", "--seconds", "120", "--seed", "1")
    flags = ("--no-wait", "--web", "--port")
    with running(tmp_path, "play", "chattabox", *options, "--judge", "host", *flags, "0") as game:
        judge = devices.open(game.links.judge)
        phones = {name: devices.open(game.links.join) for name in ("Ana", "Ben")}
        for name, phone in phones.items():
            button(phone, name).click()
        table = WordTable(game, phones)
        first, phone, letter = table.turn(1)
        expect(button(judge, "Allow")).to_be_disabled()
        answer(phone, said := table.good_answer(letter))
        expect(judge.get_by_role("status")).to_contain_text("Suggests: allow")
        expect(judge.get_by_role("status")).to_contain_text(said)
        button(judge, "Disallow").dblclick()
        second, phone, letter = table.turn(2)
        assert [event["player"] for event in game.events("penalty")] == [first]

        button(judge, "Pause").click()
        expect(phone.get_by_role("img", name="A card, face down")).to_be_visible()
        button(judge, "Continue").click()
        table.turn(2)
    expect(phone.get_by_role("alert")).to_contain_text("Reconnecting")

    with running(tmp_path, "resume", *flags, str(game.links.port)) as table.game:
        assert table.turn(3) == (second, phone, letter)
        answer(phone, table.good_answer(letter))
        expect(judge.get_by_role("status")).to_contain_text(f"{second} said")
        button(judge, "Allow").click()
        expect(cards_of(phone, second)).to_contain_text("4 cards")
