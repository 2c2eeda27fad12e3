"""Every pack there is: those that come with the game, and those that the family has added."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from voicegame import places
from voicegame.judge.packs.listfile import read_list
from voicegame.judge.packs.pack import Entry, Header, Pack
from voicegame.judge.packs.packfile import SECTIONS, pack_text, read_header, read_pack, title_from
from voicegame.judge.spelling import form, plain
from voicegame.problem import Problem

LONGEST_NAME = 60


class PackLibrary:
    def __init__(self, home: Path | None) -> None:
        self._bundled = places.bundled("lexicons")
        self._own = home / "topics" if home else None
        self._packs: dict[Path, Pack] = {}

    @cached_property
    def headers(self) -> dict[str, Header]:
        """By name. A family's file that is named after one of ours adds to it."""
        headers = {path.stem: read_header(path) for path in sorted(self._bundled.glob("*.txt"))}
        for name, path in self.own_files.items():
            if name not in headers:
                headers[name] = Header(name, title_from(name))
                with suppress(Problem):  # told when it is played, so that it spoils no other topic
                    headers[name] = self._read(path).header
        return headers

    @cached_property
    def own_files(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted(self._own.glob("*.txt"))} if self._own else {}

    def named(self, wording: str) -> Header | None:
        """The pack with just this name or title."""
        spelling = form(wording)
        return self.headers.get(wording) or next(
            (h for h in self.headers.values() if spelling in (form(h.name), form(h.title))), None
        )

    def files(self, name: str) -> list[Path]:
        ours = (self._bundled / f"{name}.txt", self._bundled / "built" / f"{name}.txt")
        own = [self.own_files[name]] if name in self.own_files else []
        return [path for path in ours if path.is_file()] + own

    def parts(self, name: str) -> list[Pack]:
        return [self._read(path) for path in self.files(name)]

    def entries(self, *names: str) -> list[Entry]:
        """Of these packs and all that they include, what was written before what was built.

        "pack/people" takes one section of a pack, and "pack/Mammals" one heading.
        """
        queue = list(dict.fromkeys(names))
        entries: list[Entry] = []
        for name in queue:
            name, _, part = name.partition("/")
            if not (header := self.named(name)):
                raise Problem(f"There is no pack {name} to include. See `voicegame topics`.")
            for pack in self.parts(header.name):
                entries += [entry for entry in pack.entries if not part or _is_in(entry, part)]
                queue += [x for x in pack.header.includes if not part and x not in queue]
        return sorted(entries, key=lambda entry: entry.origin != "written")

    def add(self, pack: Pack, name: str, overwrite: bool) -> Path:
        assert self._own
        stem = re.sub(r"[\W_]+", "-", plain(name)).strip("-")
        if not 0 < len(stem) <= LONGEST_NAME:
            raise Problem(f"Give the pack a --name of 1 to {LONGEST_NAME} letters.")
        stem = existing.name if (existing := self.named(name)) else stem
        path = self._own / f"{stem}.txt"
        if path.exists() and not overwrite:
            raise Problem(f"You already have {path}. Add --replace, or choose another --name.")
        if pack.header.title == title_from(pack.header.name):
            pack = replace(pack, header=replace(pack.header, title=title_from(name)))
        try:
            self._own.mkdir(parents=True, exist_ok=True)
            draft = path.with_suffix(".new")
            draft.write_text(pack_text(pack), encoding="utf-8")
            draft.replace(path)
        except OSError as error:
            raise Problem(f"Cannot write {path}: {error.strerror}.") from error
        return path

    def _read(self, path: Path) -> Pack:
        if path not in self._packs:
            if path.parent == self._own:
                self._packs[path] = read_list(path)
            else:
                origin_is_built = path.parent != self._bundled
                self._packs[path] = read_pack(path, "built" if origin_is_built else "written")
        return self._packs[path]


def _is_in(entry: Entry, part: str) -> bool:
    return entry.kind == SECTIONS.get(f"[{part}]") or entry.heading.startswith(part)
