import signal

import pytest
from hypothesis import settings

import voicegame  # noqa: F401  (turns telemetry off, before a test can import a library)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A background job ignores Ctrl-C, and would pass that on to the games that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):  # and so it is with nohup
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees, or touches, anyone's real saves and house lists."""
    folder = tmp_path / "home"
    monkeypatch.setenv("VOICEGAME_HOME", str(folder))
    return folder
