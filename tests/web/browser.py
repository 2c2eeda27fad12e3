"""Headless Chromium, and pages that remember what went wrong in them."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.platforms import skip_unless_linux

TV, SMALL_TV, LAPTOP = (1920, 1080), (1280, 720), (1366, 650)
PHONE, SMALL_PHONE, SIDEWAYS = (390, 760), (320, 560), (667, 320)
PATIENCE_MS = 30_000  # a loaded machine is slow, and a test that passes never waits for this
USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
# This replaces Playwright's own list, so it too keeps the browser off the network. The last row
# draws toolbars, which doubles the cost of each new page.
UNWANTED = (
    *("MediaRouter", "OptimizationHints", "LensOverlay", "NetworkTimeServiceQuerying"),
    *("AimEnabled", "PreconnectToSearch", "SkipListAccountsWithoutGaiaCookies"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"),
    *("PaintHolding", "DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync"),
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
)
QUIET = (
    f"--disable-features={','.join(UNWANTED)}",
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
)


def find_chromium():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, (*names, *USUAL_PLACES))), None)
    if not found:
        skip_unless_linux("Chrome, CHROMIUM set to its path, or Chromium")
    assert found, "Install Chromium, or set CHROMIUM to its path."
    return found


@contextmanager
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        yield browser
        browser.close()


class Devices:
    """Each page is on a device of its own, with its own storage."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self.faults = []
        self.requests = []

    def open(self, url, size=PHONE, **options):
        options = {"reduced_motion": "reduce", "has_touch": size[0] < 500} | options
        viewport = {"width": size[0], "height": size[1]}
        context = self._browser.new_context(viewport=viewport, **options)
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url))
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note)
        page.goto(url)
        return page

    def seat(self, url, name, size=PHONE, **options):
        phone = self.open(url, size, **options)
        phone.get_by_label("Your name").fill(name)
        phone.keyboard.press("Enter")
        expect(phone.get_by_role("heading", level=1)).to_have_text(name)
        return phone

    def close(self):
        for context in self._contexts:
            context.close()

    def _note(self, message):
        # A page that outlives its host fails to connect, and goes on trying.
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.faults.append(message.text)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


TAP_AT = """(target, moments) => {
  const { x, y, width, height } = target.getBoundingClientRect();
  const tap = () => document.elementFromPoint(x + width / 2, y + height / 2).click();
  for (const moment of moments) setTimeout(tap, 1000 * moment - Date.now());
}"""


def tap_at(target, *moments):
    """At these times by the wall clock, tap the spot where it is now, whatever is there by then."""
    target.evaluate(TAP_AT, moments)


def unreadable(page, smallest_px=0):
    return page.evaluate(Path(__file__).with_name("unreadable.js").read_text(), smallest_px)
