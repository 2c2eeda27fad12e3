"""Where things are kept on disk."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """Saves, settings and house lists."""
    return Path(os.environ.get("VOICEGAME_HOME") or platformdirs.user_data_dir("voicegame", False))


def models() -> Path:
    """Downloaded model weights."""
    cache = platformdirs.user_cache_path("voicegame", False)
    return Path(os.environ.get("VOICEGAME_MODELS") or cache / "models")


def bundled(name: str) -> Path:
    """`lexicons` or `models`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    inside = package / "bundled" / name
    return inside if inside.exists() else package.parent / name
