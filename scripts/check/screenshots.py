"""Photograph every kind of screen, at TV and phone sizes, for small and large tables.

    python scripts/check/screenshots.py FOLDER [--only TEXT] [--small]
    python scripts/check/screenshots.py docs/images --manual

It needs the `test` extra and Chromium, and takes about three minutes.
"""

import argparse
import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.web import moments
from tests.web.browser import LAPTOP, PHONE, SMALL_PHONE, SMALL_TV, TV, Devices, chromium
from tests.web.hosts import Server

# Each picture's page, game and moment.
MANUAL = {
    "stage": ("stage", moments.chattabox, "card"),
    "stage-alphabet": ("stage", moments.alphabet, "card"),
    "stage-chaos": ("stage", moments.chaos, "winning"),
    "stage-ending": ("stage", moments.chattabox, "game-over"),
    "phone-player": ("phone", moments.chattabox, "card"),
    "phone-judge": ("judge", moments.chattabox, "deciding"),
    "phone-chaos": ("phone", moments.chaos, "turn"),
}


def illustrate_the_manual(browser, folder: Path) -> None:
    for picture, (page_name, game, kind) in MANUAL.items():
        moment = game(moments.FAMILY)[kind]
        with Server(phones=True) as server, closing(Devices(browser)) as devices:
            moment.show_on(server)
            player = moments.FAMILY[moment.scene.board.turn or 0]
            if page_name == "phone":
                page = devices.seat(server.links.join, player, device_scale_factor=1.25)
            elif page_name == "judge":
                page = devices.open(server.links.judge, device_scale_factor=1.25)
            else:
                page = devices.open(server.links.stage, SMALL_TV)
            page.locator("main > *").first.wait_for()
            moment.show_on(server, page)
            page.screenshot(path=folder / f"{picture}.png")


def photograph(browser, game, players, prefix: Path, small: bool) -> None:
    large, handheld = (LAPTOP, SMALL_PHONE) if small else (TV, PHONE)
    with Server(phones=True) as server, closing(Devices(browser)) as devices:
        pages = {
            "stage": devices.open(server.links.stage, large),
            "judge": devices.open(server.links.judge, handheld, device_scale_factor=2),
            "phone": devices.seat(server.links.join, players[0], handheld, device_scale_factor=2),
        }
        for kind, moment in game(players).items():
            for name, page in pages.items():
                moment.show_on(server, page)
                page.screenshot(path=f"{prefix}-{name}-{kind}.png")
        for fault in devices.faults:
            print(fault, file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", default="", help="a game or a table, as in chaos or chattabox-12")
    parser.add_argument("--small", action="store_true", help="a small laptop and a small phone")
    parser.add_argument("--manual", action="store_true", help="only the manual's pictures")
    options = parser.parse_args()
    any_home = patch("voicegame.web.server.home_address", return_value="192.168.1.20")
    with any_home, tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["VOICEGAME_HOME"] = home
        if options.manual:
            illustrate_the_manual(browser, options.folder)
            return
        for game, tables in moments.TABLES.items():
            for players in tables:
                if options.only in (name := f"{game.__name__}-{len(players)}"):
                    photograph(browser, game, players, options.folder / name, options.small)


if __name__ == "__main__":
    main()
