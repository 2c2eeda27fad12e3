"""Do the pages' main jobs in Firefox and in WebKit, against the real command.

    python scripts/check/browsers.py [firefox] [webkit] [--pictures FOLDER]

Firefox needs `firefox` or `firefox-esr`, and `geckodriver`, on PATH. WebKit needs Debian's
webkit2gtk-driver and a display, so run this under `xvfb-run`. Both need the `browsers` extra.
"""

import argparse
import os
import shutil
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.web.hosts import eventually, running
from tests.web.relay import Relay
from voicegame.judge.judge import Judge

UNREADABLE = (Path(__file__).parents[2] / "tests/web/unreadable.js").read_text().rstrip("; \n")
GAME = ("--web", "--port", "0", "--seed", "1")


def program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"Install {names[0]}.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Page:
    def __init__(self, driver, size: tuple[int, int], pictures: Path | None) -> None:
        self.driver, self._pictures = driver, pictures
        driver.set_window_size(*size)

    def reload(self) -> None:
        self.driver.execute_script("document.body.replaceChildren()")  # WebKit returns too soon
        self.driver.refresh()

    def find(self, path: str):
        return eventually(lambda: self.driver.find_elements(By.XPATH, path))[0]

    def tap(self, label: str) -> None:
        named = f"normalize-space()='{label}' or span='{label}' or @aria-label='{label}'"
        resting = "@aria-disabled='true' or ancestor::dialog[not(@open)]"
        self.click(f"//button[({named}) and not({resting})]")

    def click(self, path: str) -> None:
        def clicked() -> bool:
            with suppress(WebDriverException):  # it was redrawn, or is not yet in view
                self.find(path).click()
                return True
            return False

        eventually(clicked)

    def type(self, label: str, text: str) -> None:
        self.find(f'//input[@aria-label="{label}"]').send_keys(text, Keys.ENTER)

    def shows(self, text: str, picture: str = "") -> None:
        eventually(lambda: text in self.driver.execute_script("return document.body.textContent"))
        if picture:
            settled = "return document.getAnimations().length === 0"
            eventually(lambda: self.driver.execute_script(settled))
            faults = self.driver.execute_script(f"return (\n{UNREADABLE})(9)")
            assert faults == [], faults
            self.photograph(picture)

    def photograph(self, name: str) -> None:
        if self._pictures:
            self.driver.save_screenshot(self._pictures / f"{self.driver.name}-{name}.png")


def word_game(stage: Page, phone: Page, folder: Path) -> None:
    judge, used = Judge(), []
    with (
        running(folder, "play", *GAME, "--seconds", "120") as game,
        Relay(game.links.port) as wifi,
    ):
        stage.driver.get(game.links.stage)
        phone.driver.get(f"{wifi.site}/join#{game.links.code}")
        phone.type("Your name", "Ana")
        stage.click("//label[.//b='Choose topics']")
        stage.type("Find or invent a topic", "animals")
        stage.shows("1 round")
        stage.reload()
        stage.shows("1 round", "form")
        stage.tap("Start the game")
        stage.shows("like the rules")
        stage.find("//body").send_keys("n")
        phone.tap("Ready")
        for number in range(5):
            letter = eventually(lambda n=number: game.events("card")[n:])[0]["letter"]
            phone.shows(f"Your turn: {'M or W' if letter in 'MW' else letter}")
            answer = judge.example(judge.topic("animals"), letter, dict.fromkeys(used, "Ana"))
            used.append(answer.lower())
            phone.find("//button[.='Send' and not(@aria-disabled='true')]")
            if number == 1:
                stage.shows("Allowed", "turn")
                phone.shows("Allowed", "phone")
                stage.tap("Settings")
                phone.shows("Paused")
                stage.tap("Close")
                phone.find("//button[.='Send' and not(@aria-disabled='true')]")
                wifi.hold()
            phone.type("Type your answer", answer)
            if number == 1:
                phone.shows("Connection lost")
                stage.shows("Waiting for Ana")
                wifi.release()
            eventually(lambda n=number: game.events("verdict")[n:])
        stage.tap("Score pad")
        stage.shows("Lowest total wins", "ending")
        assert game.events("penalty") == []


def judged_game(stage: Page, phone: Page, folder: Path) -> None:
    table = ("--players", "Ana,Ben", "--topics", "animals", "--judge", "host", "--no-wait")
    with running(folder, "play", "alphabet", *table, *GAME, "--seconds", "120") as game:
        stage.driver.get(game.links.judge)
        phone.driver.get(game.links.join)
        phone.type("Your name", eventually(lambda: game.events("turn"))[0]["player"])
        phone.find("//button[.='Send' and not(@aria-disabled='true')]")
        phone.type("Type your answer", "horse")
        stage.shows("Suggests: allow", "judge")
        stage.tap("Allow")
        phone.find("//b[@data-gone and .='H']")
        phone.shows("Allowed", "letters")
        stage.driver.get(game.links.stage)
        stage.shows("Allowed", "wheel")


def card_game(stage: Page, phone: Page, folder: Path) -> None:
    table = ("--players", "Ana", "--bots", "1", "--no-wait")
    with running(folder, "play", "chaos", *table, *GAME) as game:
        stage.driver.get(game.links.stage)
        phone.driver.get(game.links.join)
        phone.click("//div[@class='seats']/button")
        phone.shows("Draw, or play a card", "hand")
        phone.tap("Draw")
        phone.shows("You drew")
        phone.reload()
        phone.shows("Draw, or play a card")
        stage.shows("to draw", "table")


def main() -> None:
    browsers = {"firefox": firefox, "webkit": webkit}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="|".join(browsers), default=list(browsers))
    parser.add_argument("--pictures", type=Path)
    options = parser.parse_args()
    for name in options.names:
        with ExitStack() as stack:
            home = os.environ["VOICEGAME_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
            stage, phone = (
                Page(stack.enter_context(browsers[name]()), size, options.pictures)
                for size in ((1280, 800), (450, 850))
            )
            for job in (word_game, judged_game, card_game):
                try:
                    job(stage, phone, Path(home, job.__name__))
                finally:
                    stage.photograph("last-stage")
                    phone.photograph("last-phone")
            print(f"{name} {stage.driver.capabilities['browserVersion']}: passed")


if __name__ == "__main__":
    main()
