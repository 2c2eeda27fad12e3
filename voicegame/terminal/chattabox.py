"""Chattabox and the lobby, drawn for a terminal."""

from rich import box
from rich.align import Align
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from voicegame.dialogue.boards import ChattaboxBoard, Lobby, ShownRuling
from voicegame.dialogue.phrases import listed
from voicegame.terminal.big_letters import ROWS, big

VERDICTS = {"accept": ("✓", "green"), "reject": ("✗", "red"), "unsure": ("?", "yellow")}


def draw_lobby(lobby: Lobby, width: int) -> RenderableType:
    return Align.center(
        Group(
            _headline("voicegame", width, 6, "bold magenta"),
            Text(),
            Text(lobby.question, "bold", justify="center"),
            Text(", ".join(lobby.players), "cyan", justify="center"),
            Text(lobby.problem, "red", justify="center"),
        ),
        vertical="middle",
    )


def draw_chattabox(board: ChattaboxBoard, width: int, height: int) -> RenderableType:
    title = f"Round {board.round} of {board.rounds}:  {board.topic.upper()}"
    card_width = min(max(26, width // 3), 50)
    rest = width - card_width - 2
    sides = Table.grid(padding=(0, 2))
    sides.add_column(width=card_width)
    sides.add_column(width=rest)
    name = _headline(_whose_moment(board), rest, height - len(board.players) - 3, "bold cyan")
    left = _awards(board) if board.phase == "game-over" else _card(board, card_width, height - 2)
    sides.add_row(left, Group(name, Align.center(_hands_and_scores(board, rest))))
    return Group(
        Text(title, "bold black on yellow", justify="center", no_wrap=True, overflow="ellipsis"),
        sides,
        ruling_line(board.ruling),
    )


def ruling_line(ruling: ShownRuling | None) -> Text:
    if not ruling:
        return Text()
    mark, colour = VERDICTS[ruling.verdict]
    said = f"{ruling.player}: {ruling.heard}" if ruling.heard else ruling.player
    view = "My view: " if ruling.suggestion else ""
    line = Text.assemble((f"{mark} {said}", f"bold {colour}"), f"   {view}{ruling.reason}")
    line.no_wrap, line.overflow = True, "ellipsis"
    return line


def _whose_moment(board: ChattaboxBoard) -> str:
    if board.phase == "game-over":
        return f"{listed(board.winners)} {'wins' if len(board.winners) == 1 else 'win'}!"
    if board.phase == "paused":
        return "Paused"
    return "Scores" if board.turn is None else board.players[board.turn]


def _headline(words: str, width: int, height: int, style: str) -> RenderableType:
    """As large as fits, always in the same rows, so that the scores below stay put."""
    rows = next((rows for rows in (9, 6) if rows <= height), 1)
    sizes = (big(words, scale) for scale in (2, 1))
    fitting = (lines for lines in sizes if 0 < len(lines) <= rows - 2 and len(lines[0]) <= width)
    text = Text("\n".join(next(fitting, [words.upper()])), style, no_wrap=True)
    return Align.center(text, vertical="middle", height=rows)


def _card(board: ChattaboxBoard, width: int, height: int) -> RenderableType:
    face = {None: "?", "M": "MW", "W": "MW"}.get(board.letter, board.letter or "")
    scale = max(1, min((width - 4) // (6 * len(face) - 1), (height - 2) * 2 // ROWS))
    letter = Text("\n".join(big(face, scale)), "bold white" if board.letter else "dim magenta")
    return Panel(
        Align.center(letter, vertical="middle"),
        box.ROUNDED,
        subtitle="M or W" if face == "MW" else None,
        border_style="white" if board.letter else "magenta",
        height=height,
    )


def _awards(board: ChattaboxBoard) -> RenderableType:
    text = Text()
    for award in board.awards:
        text.append(f"\n★ {award.title}\n", "bold yellow")
        text.append(f"{award.player}: {award.detail}\n")
    return text


def _hands_and_scores(board: ChattaboxBoard, width: int) -> Table:
    name_width = min(max(6, *map(len, board.players)) + 2, max(10, width // 3))
    # Round scores give way, oldest first, when the screen is narrow.
    room = max(0, (width - name_width - 15) // 3)
    rounds = list(enumerate(board.pad, 1))[-room:] if room else []
    table = Table(box=None, padding=(0, 0, 0, 1), pad_edge=False, header_style="dim")
    table.add_column("Player", width=name_width, no_wrap=True)
    table.add_column("Cards", width=7, no_wrap=True)
    for number, _ in rounds:
        table.add_column(str(number), justify="right", width=2)
    table.add_column("Total", justify="right", style="bold")
    for seat, name in enumerate(board.players):
        mine = seat == board.turn
        table.add_row(
            Text(f"{'▶' if mine else ' '} {name}", "bold cyan" if mine else ""),
            Text(f"{board.hands[seat]} {'▮' * board.hands[seat]}", "magenta"),
            *(str(row.scores[seat]) for _, row in rounds),
            str(board.totals[seat]),
        )
    return table
