"""Add real people to the folder of recordings that hearing is fitted on.

    python -m scripts.build.hearing_recordings FOLDER

They come from Debian's packages, by `apt-get download`, and none is committed. The speakers whom
the benchmarks use are left out.
"""

import argparse
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from voicegame.audio.room import HEARING_RATE
from voicegame.hearing.recording import read_recording

PACKAGES = (
    *("ktuberling-data", "klettres-data", "tuxpaint-stamps-default", "hedgewars-data"),
    *("pocketsphinx-testdata", "codec2-examples"),
)
HEDGEHOGS = ("British", "Classic", "HillBilly", "Mobster", "Pirate", "Russian", "Singer")
WORDLESS = ("Laugh", "Ooff", "Ow", "Jump")


def clips(share: Path) -> Iterator[tuple[str, str, Path]]:
    """Where each belongs, what it says, and the file."""
    for path in share.glob("ktuberling/sounds/en/*.ogg"):
        yield "words/ktuberling", path.stem.split("_")[-1], path
    for path in share.glob("klettres/en*/syllab/???*.ogg"):
        yield f"words/klettres-{path.parts[-3]}", path.stem, path
    for path in share.glob("tuxpaint/stamps/animals/**/*_desc.ogg"):
        yield "words/tuxpaint", path.stem.removesuffix("_desc"), path
    for path in share.glob("tuxpaint/stamps/[ah]*/**/*.ogg"):
        if "_desc" not in path.stem:
            yield "sounds", path.stem, path
    for voice in HEDGEHOGS:
        for path in share.glob(f"games/hedgewars/Data/Sounds/voices/{voice}/*.ogg"):
            if path.stem.startswith(WORDLESS):
                yield f"sounds/{voice}", path.stem, path
            elif path.stem not in ("Melon", "Grenade", "Fire"):  # which would be right answers
                yield f"remarks/{voice}", path.stem, path
    talk = ("pocketsphinx/test/data/*/*.wav", "codec2/wav/v*.wav", "codec2/raw/*.wav")
    for path in (path for pattern in talk for path in share.glob(pattern)):
        yield "talk", path.stem, path


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    (packages := folder / "packages").mkdir(parents=True, exist_ok=True)
    subprocess.run(["apt-get", "download", *PACKAGES], cwd=packages, check=True)
    for package in packages.glob("*.deb"):
        subprocess.run(["dpkg-deb", "-x", package, packages], check=True)
    for place, said, path in clips(packages / "usr" / "share"):
        sound = read_recording(path)
        if len(sound) > HEARING_RATE / 5 and (peak := np.abs(sound).max()):
            (folder / place).mkdir(parents=True, exist_ok=True)
            soundfile.write(folder / place / f"{said}.flac", 0.9 * sound / peak, HEARING_RATE)


if __name__ == "__main__":
    main()
