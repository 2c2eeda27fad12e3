"""The join code and the judge's secret, which stay the same from one run to the next."""

import secrets
from pathlib import Path

from pydantic import Field

from voicegame.web import stored

# No vowels, so that a code never spells a word.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


class Keys(stored.Stored):
    join_code: str = Field(pattern="^[A-Z]{6}$")
    judge_secret: str = Field(pattern="^[A-Za-z0-9_-]{22,64}$")

    def admits_judge(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(), self.judge_secret.encode())

    def admits_player(self, key: str) -> bool:
        typed = "".join(filter(str.isalnum, key)).upper()
        return secrets.compare_digest(typed.encode(), self.join_code.encode())


def load_keys(path: Path) -> Keys:
    keys = stored.read(path, Keys)
    if keys is None:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(6))
        keys = Keys(join_code=code, judge_secret=secrets.token_hex(16))
        stored.write(path, keys)
    return keys
