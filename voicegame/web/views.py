"""What each page may know and do. A view is built up from what is allowed, never by deleting.

Authority is decided here alone, by who sent a thing: `acts_for` names the one owner whose buttons
a page is shown and may press.
"""

from dataclasses import dataclass, replace

from voicegame.dialogue.lobby import Lobby
from voicegame.dialogue.options import GameOptions
from voicegame.dialogue.scene import Scene, Who
from voicegame.dialogue.setting_up import on_the_form
from voicegame.games import GAMES
from voicegame.web.client import Client
from voicegame.web.network import Addresses, qr_picture
from voicegame.web.seats import Seats, people, seats_of
from voicegame.web.shown import (
    Form,
    GameChoice,
    Invitation,
    JudgeInvitation,
    Rules,
    ShownButton,
    ShownLobby,
    Sound,
    View,
)
from voicegame.web.tokens import Tokens

GAME_CHOICES = tuple(
    GameChoice(game.name, game.title, game.blurb, game.option_names, game.usual_seconds)
    for game in GAMES.values()
)
ALL_RULES = tuple(Rules(game.title, game.rules(game.usual_options())) for game in GAMES.values())


@dataclass
class Views:
    addresses: Addresses
    seats: Seats
    tokens: Tokens
    sound: Sound
    scene: Scene
    options: GameOptions | None = None  # of the latest game to begin

    def acts_for(self, client: Client) -> Who | None:
        if client.rank == "judge":
            return "judge"
        name = self.seats.name_of(client.phone)
        return None if name is None else people(self.scene).get(name.casefold())

    def may_leave(self, client: Client) -> bool:
        """Another seat is another vote or another hand, so in a game only the judge frees one."""
        return isinstance(self.scene.board, Lobby) or self.acts_for(client) is None

    def view(self, client: Client) -> View:
        view = self._public(client)
        if client.page == "phone":
            view = self._for_phone(view, client)
        elif client.rank != "viewer":
            view = self._with_invitation(view)
        return self._for_judge(view) if client.rank == "judge" else view

    def _public(self, client: Client) -> View:
        board, game = self.scene.board, GAMES.get(self.scene.board.kind)
        rules = ALL_RULES
        if game:
            rules = (Rules(game.title, game.rules(self.options or game.usual_options())),)
        return View(
            rank=client.rank,
            title=game.title if game else "voicegame",
            rules=rules,
            board=ShownLobby(board.players, board.question) if isinstance(board, Lobby) else board,
            buttons=tuple(
                ShownButton(id, token, b.command, b.label, b.subject, b.key, b.kind, b.tone)
                for b, id, token in self.tokens.offered(self.acts_for(client))
            ),
            seated=tuple(sorted(seats_of(self.seats.present, self.scene))),
            away=tuple(sorted(seats_of(self.seats.away(), self.scene))),
        )

    def _for_phone(self, view: View, client: Client) -> View:
        seat, taken = self.acts_for(client), seats_of(self.seats.held(), self.scene)
        return replace(
            view,
            name=self.seats.name_of(client.phone),
            seat=seat if isinstance(seat, int) else None,
            secret=self.scene.secrets.get(seat) if isinstance(seat, int) else None,
            free=tuple(sorted(set(people(self.scene).values()) - taken)),
            taken=tuple(sorted(taken)),
            may_leave=self.may_leave(client),
        )

    def _with_invitation(self, view: View) -> View:
        where, seats = self.addresses, self.seats
        join = Invitation(where.site, where.keys.join_code, qr_picture(where.join), where.hint)
        return replace(view, join=join, joined=seats.present, newcomers=seats.newcomers)

    def _for_judge(self, view: View) -> View:
        url, board, form = self.addresses.judge, self.scene.board, None
        if isinstance(board, Lobby) and board.options:
            form = Form(on_the_form(board.options), GAME_CHOICES, board.topics, board.problem)
        return replace(
            view,
            judge=JudgeInvitation(url, qr_picture(url)),
            held=tuple(self.seats.held()),
            sound=self.sound,
            setup=form,
        )
