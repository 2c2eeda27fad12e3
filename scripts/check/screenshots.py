"""Photograph every kind of screen, at TV and phone sizes, for small and large tables.

    python scripts/check/screenshots.py FOLDER [--only TEXT] [--small]

The pictures in docs/images are among them.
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
from tests.web.browser import LAPTOP, PHONE, SMALL_PHONE, TV, Devices, chromium
from tests.web.hosts import Server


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
    options = parser.parse_args()
    any_home = patch("voicegame.web.server.home_address", return_value="192.168.1.20")
    with any_home, tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["VOICEGAME_HOME"] = home
        for game, tables in moments.TABLES.items():
            for players in tables:
                if options.only in (name := f"{game.__name__}-{len(players)}"):
                    photograph(browser, game, players, options.folder / name, options.small)


if __name__ == "__main__":
    main()
