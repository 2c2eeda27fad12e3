"""Where each model comes from, as models/manifest.toml lists it."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Literal

from voicegame import places


@dataclass(frozen=True)
class ModelFile:
    path: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Model:
    name: str
    title: str
    job: str
    licence: str
    install: Literal["copy", "unzip", "convert-whisper"]
    needs: list[str]
    files: list[ModelFile]
    hub: str = ""
    revision: str = ""
    url: str = ""
    inside: str = ""
    on_request: bool = False

    @property
    def megabytes(self) -> int:
        return round(sum(file.size for file in self.files) / 1e6)

    @property
    def command(self) -> str:
        return "voicegame models --fetch" + f" {self.name}" * self.on_request


@cache
def known_models() -> dict[str, Model]:
    manifest = tomllib.loads((places.bundled("models") / "manifest.toml").read_text("utf-8"))
    return {
        name: Model(name=name, **table | {"files": [ModelFile(**file) for file in table["files"]]})
        for name, table in manifest["models"].items()
    }
