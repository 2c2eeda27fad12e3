"""Check the pages' scripts with Biome, and with tsc against the types that the game sends them.

    python scripts/check/pages.py [--write]

It needs Node.js, and `npm install` run once. biome.json lists the scripts that are exempt.
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

from page_types import declarations

from voicegame.games import GAMES
from voicegame.web.shown import SHAPES

PROJECT = Path(__file__).parents[2]
TYPES = PROJECT / "build" / "pages" / "views.d.ts"


def tool(name: str) -> str:
    return shutil.which(name, path=PROJECT / "node_modules" / ".bin") or sys.exit(
        f"{name} is missing. Run `npm install` in {PROJECT}."
    )


def exempt() -> tuple[str, ...]:
    patterns = json.loads((PROJECT / "biome.json").read_bytes())["files"]["includes"]
    return tuple(pattern[1:] for pattern in patterns if pattern.startswith("!"))


def type_errors() -> list[str]:
    views = [shape for game in GAMES.values() for shape in (game.board, game.secret) if shape]
    TYPES.parent.mkdir(parents=True, exist_ok=True)
    TYPES.write_text(declarations([*SHAPES, *views]), encoding="utf-8")
    command = [tool("tsc"), "--checkJs", "--pretty", "false"]
    run = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    errors = [error for error in re.split(r"\n(?=\S)", run.stdout + run.stderr) if error]
    if run.returncode and not errors:
        return [f"tsc ended with status {run.returncode}."]
    # tsc has no way to read a script for its exports without checking it too.
    return [error for error in errors if not error.startswith(exempt())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--write", action="store_true", help="let Biome format and mend")
    write = ["--write"] if parser.parse_args().write else []
    biome = subprocess.run([tool("biome"), "check", "--error-on-warnings", *write], cwd=PROJECT)
    errors = type_errors()
    print(*errors, f"tsc found {len(errors)} errors.", sep="\n")
    sys.exit(1 if errors or biome.returncode else 0)


if __name__ == "__main__":
    main()
