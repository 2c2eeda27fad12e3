"""What each page may know. A view is built up from what is allowed, never by deleting."""

from dataclasses import asdict, dataclass, replace

from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.scene import Scene, Who
from voicegame.games import GAMES, USUAL_GAME
from voicegame.web.client import Client, message
from voicegame.web.network import Addresses, qr_picture
from voicegame.web.seats import Seats, people, seats_of
from voicegame.web.tokens import Tokens

BUTTON_FIELDS = ("label", "command", "key", "kind", "tone", "subject")
# The seed is left out: it foretells every card, and the judge may be playing.
FORM_FIELDS = (
    *("game", "players", "topics", "seconds", "player_seconds"),
    *("judge", "strict_articles", "bots", "variants"),
)


@dataclass(frozen=True)
class Sound:
    voices: tuple[str, ...]
    voice: str
    volume: float


@dataclass
class Views:
    addresses: Addresses
    seats: Seats
    tokens: Tokens
    sound: Sound
    scene: Scene

    def acts_for(self, client: Client) -> Who | None:
        if client.rank == "judge":
            return "judge"
        name = self.seats.name_of(client.phone)
        return None if name is None else people(self.scene).get(name.casefold())

    def may_leave(self, client: Client) -> bool:
        """Changing seats would be a way to see another hand, so then only the judge frees one."""
        game = GAMES.get(self.scene.board.kind)
        return not (game and game.has_secrets) or self.acts_for(client) is None

    def view(self, client: Client) -> str:
        parts = self._public() | {"rank": client.rank, "buttons": self._buttons(client)}
        if client.page == "phone":
            parts |= self._for_phone(client)
        elif client.rank != "viewer":
            parts |= self._invitation()
        if client.rank == "judge":
            parts |= self._for_judge()
        return message("view", **parts)

    def _public(self) -> dict[str, object]:
        board = self.scene.board
        shown: object = board
        if isinstance(board, Lobby):
            shown = {"kind": board.kind, "players": board.players, "question": board.question}
        return {"board": shown, "seated": sorted(seats_of(self.seats.present, self.scene))}

    def _buttons(self, client: Client) -> list[dict[str, object]]:
        return [
            {name: getattr(button, name) for name in BUTTON_FIELDS} | {"token": token}
            for button, token in self.tokens.offered(self.acts_for(client))
        ]

    def _for_phone(self, client: Client) -> dict[str, object]:
        seat = self.acts_for(client)
        free = set(people(self.scene).values()) - seats_of(self.seats.held(), self.scene)
        return {
            "name": self.seats.name_of(client.phone),
            "seat": seat,
            "secret": self.scene.secrets.get(seat) if isinstance(seat, int) else None,
            "free": sorted(free),
            "may_leave": self.may_leave(client),
        }

    def _invitation(self) -> dict[str, object]:
        where = self.addresses
        join = {"site": where.site, "code": where.keys.join_code, "qr": qr_picture(where.join)}
        return {"join": join | {"hint": where.hint}, "joined": self.seats.present}

    def _for_judge(self) -> dict[str, object]:
        url, board = self.addresses.judge, self.scene.board
        parts: dict[str, object] = {
            "judge": {"url": url, "qr": qr_picture(url)},
            "held": self.seats.held(),
            "sound": self.sound,
        }
        if isinstance(board, Lobby):
            options = asdict(
                board.options or replace(USUAL_GAME.usual_options(), players=board.players)
            )
            parts["setup"] = {
                "options": {name: options[name] for name in FORM_FIELDS},
                "topics": board.topics,
                "problem": board.problem,
            }
        return parts
