"""Every wording that is known to mean a topic with a list."""

from collections.abc import Iterator
from functools import cached_property

from voicegame.judge.house import HouseRuling
from voicegame.judge.notes import listed, notes_on
from voicegame.judge.packs.library import PackLibrary
from voicegame.judge.spelling import words
from voicegame.judge.wording import Wording, parse, rewordings, stem


class TopicNames:
    def __init__(self, library: PackLibrary) -> None:
        self._library = library
        self._found: dict[str, str | None] = {}

    def meant_by(self, text: str) -> str | None:
        """The name of a pack, or of a topic in lexicons/judging/topics."""
        wordings = map(parse, dict.fromkeys(rewordings(text)))
        return next(filter(None, map(self._called, wordings)), None)

    def _called(self, wording: Wording) -> str | None:
        if wording.sense not in self._found:
            same = (
                name for text, name in self._like(wording) if parse(text).sense == wording.sense
            )
            self._found[wording.sense] = next(same, None)
        return self._found[wording.sense]

    def topic_now(self, ruling: HouseRuling) -> str:
        """What the table taught about a topic with no pack still holds once it has one."""
        if ruling.topic in self._library.headers or "." in ruling.topic:  # a file's name
            return ruling.topic
        title = ruling.title or ruling.topic
        if header := self._library.named(title):
            return header.name
        return self.meant_by(title) or ruling.topic

    def _like(self, wording: Wording) -> Iterator[tuple[str, str]]:
        """Parsing thousands of wordings would hold up the game, so most are ruled out cheaply."""
        starts = [(word[:2], stem(word)[:2]) for word in wording.telling]
        for text, spelling, name in self._wordings:
            if starts and all(one in spelling or other in spelling for one, other in starts):
                yield text, name

    @cached_property
    def _wordings(self) -> list[tuple[str, str, str]]:
        """A topic's own name beats what another is also called."""
        headers, foreseen = self._library.headers.values(), notes_on("topics")
        wordings = [(text, h.name) for h in headers for text in (h.title, h.name)]
        wordings += [(name, name) for name in foreseen]
        wordings += [(text, h.name) for h in headers for text in h.also_called]
        wordings += [(text, name) for name in foreseen for text in listed(foreseen[name], "called")]
        return [(text, " ".join(words(text)), name) for text, name in wordings]
