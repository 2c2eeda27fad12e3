"""A saved game carries the family's own lists, in case they are moved or deleted meanwhile."""

from dataclasses import replace
from pathlib import Path

from voicegame.dialogue.options import GameOptions
from voicegame.judge.judge import Judge
from voicegame.judge.packs.listfile import read_list
from voicegame.judge.packs.pack import Pack
from voicegame.judge.packs.packfile import pack_text
from voicegame.problem import Problem
from voicegame.saves.games import CarriedList, SavedGame


def lists_to_carry(options: GameOptions, judge: Judge) -> dict[str, CarriedList]:
    carried = {}
    for wording in options.topics:
        source = options.source_of(wording)
        topic = judge.topic(source)
        if isinstance(source, Path):
            header = read_list(source).header
        elif topic.name in judge.library.own_files:
            header = judge.library.headers[topic.name]
        else:
            continue
        answers = tuple(entry for entry in topic.entries if entry.origin != "guessed")
        pack = Pack(replace(header, includes=()), answers)
        carried[wording] = CarriedList(header.name, pack_text(pack))
    return carried


def with_lists_restored(
    saved: SavedGame, judge: Judge, scratch: Path
) -> tuple[GameOptions, list[str]]:
    """A list that is still there is read afresh. Also returns what to tell the table."""
    options, files, news = saved.options, dict(saved.options.topic_files), []
    for number, wording in enumerate(dict.fromkeys(options.topics)):
        carried = (saved.lists or {}).get(wording)
        if wording in files:
            missing = not _is_readable(Path(files[wording]), judge)
        else:
            missing = carried is not None and carried.name not in judge.library.own_files
        if missing and carried:
            copy = scratch / f"{number}.txt"
            copy.write_text(carried.pack, encoding="utf-8")
            files[wording] = str(copy)
        elif missing:
            news.append(
                f"The list {wording} is missing, so I'll judge without it."
                f" To use it, stop, and put it back at {files.pop(wording)}."
            )
        elif saved.lists is None and wording not in files and not judge.topic(wording).knowable:
            news.append(f"I have no list for {wording}. If it was a pack of yours, it has gone.")
    return replace(options, topic_files=files), news


def _is_readable(path: Path, judge: Judge) -> bool:
    try:
        judge.topic(path)
    except Problem:
        return False
    return True
