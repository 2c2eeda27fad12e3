"""Open the stage on this machine's own display."""

import os
import sys
import webbrowser
from threading import Thread


def open_in_browser(url: str) -> None:
    # With no display, webbrowser would start a text browser on top of the game.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        Thread(target=webbrowser.open, args=(url,), daemon=True).start()
