from contextlib import closing

import pytest

from tests.web.browser import Devices, chromium
from tests.web.hosts import Server


# Playwright keeps an event loop running on this thread, which other modules' tests cannot share.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def devices(browser):
    """Whatever a test does, no page may fail or ask anything of another machine."""
    with closing(Devices(browser)) as devices:
        yield devices
    assert devices.faults == []
    ours = ("http://127.0.0.1:", "ws://127.0.0.1:", "data:image/svg+xml")
    assert devices.requests
    assert [url for url in devices.requests if not url.startswith(ours)] == []


@pytest.fixture
def server():
    with Server() as server:
        yield server
