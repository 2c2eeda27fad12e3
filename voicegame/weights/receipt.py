"""The size and checksum of each of a model's files, as it was installed."""

import hashlib
import json
from pathlib import Path

from voicegame.whole_file import sync, write_whole

RECEIPT = "receipt.json"
PIECE = 4 << 20  # large, because a thread must wait its turn with Python after each


def checksum(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while piece := file.read(PIECE):
            digest.update(piece)
    return digest.hexdigest()


def write_receipt(folder: Path) -> None:
    files = {}
    for path in sorted(folder.rglob("*")):
        if path.is_file() and path.name != RECEIPT:
            sync(path)  # or a power cut could leave it the right size, and full of zeros
            files[path.relative_to(folder).as_posix()] = (path.stat().st_size, checksum(path))
    write_whole(folder / RECEIPT, json.dumps({"format": 1, "files": files}, indent=1).encode())


def matches_receipt(folder: Path, *, every_byte: bool) -> bool:
    """A folder that was unzipped by hand has no receipt, and passes."""
    if not (folder / RECEIPT).exists():
        return True
    try:
        files = json.loads((folder / RECEIPT).read_bytes())["files"]
        return all(
            (folder / name).stat().st_size == size
            and (not every_byte or checksum(folder / name) == sha256)
            for name, (size, sha256) in files.items()
        )
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return False
