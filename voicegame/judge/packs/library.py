"""Every pack there is: those that come with the game, and those that the family has added."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from voicegame import places
from voicegame.judge.packs.listfile import read_list
from voicegame.judge.packs.pack import OWN_GROUP, Entry, Header, Pack
from voicegame.judge.packs.packfile import SECTIONS, pack_text, read_header, read_pack, title_from
from voicegame.judge.spelling import form, plain
from voicegame.problem import Problem
from voicegame.whole_file import write_whole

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
                headers[name] = Header(name, title_from(name), group=OWN_GROUP)
                with suppress(Problem):  # told when it is played, so that it spoils no other topic
                    headers[name] = replace(self._read(path).header, group=OWN_GROUP)
        return headers

    @cached_property
    def own_files(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted(self._own.glob("*.txt"))} if self._own else {}

    @cached_property
    def sounds(self) -> dict[str, tuple[str, ...]]:
        """A name is said the same way in every topic, so any pack may say how."""
        headers = list(self.headers.values())
        for path in self.own_files.values():
            with suppress(Problem):
                headers.append(self._read(path).header)
        return {name: said for header in headers for name, said in header.sounds}

    def named(self, wording: str) -> Header | None:
        """The pack with just this name or title."""
        return self.headers.get(wording) or self._by_form.get(form(wording))

    @cached_property
    def _by_form(self) -> dict[str, Header]:
        return {form(x): h for h in reversed(self.headers.values()) for x in (h.name, h.title)}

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

    def sources(self, *names: str) -> frozenset[str]:
        """These packs and all that they include whole."""
        queue = [header.name for name in names if (header := self.named(name))]
        for name in queue:
            included = filter(None, map(self.named, self.headers[name].includes))
            queue += [header.name for header in included if header.name not in queue]
        return frozenset(queue)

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
            write_whole(path, pack_text(pack).encode())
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
