"""A word game in a terminal: the topic, the game's own picture beside the seats, and the ruling."""

from collections.abc import Callable, Sequence

from rich.align import Align
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from voicegame.dialogue.phrases import listed
from voicegame.dialogue.scene import Scene
from voicegame.drawing import tables
from voicegame.drawing.big_letters import headline
from voicegame.word_games.board import ShownRuling, WordBoard

VERDICTS = {"accept": ("✓", "green"), "reject": ("✗", "red"), "unsure": ("?", "yellow")}
PLAIN_VERDICTS = {"accept": "Right", "reject": "Wrong", "unsure": "Not sure"}


def draw_board(
    board: WordBoard,
    width: int,
    height: int,
    picture: Callable[[int, int], RenderableType],
    heading: str,
    standing: Sequence[Text],
) -> RenderableType:
    """`standing` says how each seat is doing in this round, in a column under `heading`."""
    title = f"Round {board.round} of {board.rounds}:  {board.topic.upper()}"
    picture_width = min(max(26, width // 3), 50)
    rest = width - picture_width - 2
    sides = Table.grid(padding=(0, 2))
    sides.add_column(width=picture_width)
    sides.add_column(width=rest)
    name = headline(_whose_moment(board), rest, height - len(board.players) - 3, "bold cyan")
    left = _awards(board) if board.phase == "game-over" else picture(picture_width, height - 2)
    sides.add_row(left, Group(name, Align.center(_seats(board, rest, heading, standing))))
    return Group(
        Text(title, "bold black on yellow", justify="center", no_wrap=True, overflow="ellipsis"),
        sides,
        _ruling_line(board.ruling),
    )


def plain_ruling(scene: Scene, before: Scene) -> list[str]:
    assert isinstance(scene.board, WordBoard)
    ruling = scene.board.ruling
    is_old = isinstance(before.board, WordBoard) and before.board.ruling == ruling
    if not ruling or is_old or not (ruling.heard or ruling.suggestion):
        return []
    view = f" My view: {ruling.reason}" if ruling.suggestion else ""
    return [f"{PLAIN_VERDICTS[ruling.verdict]}: {ruling.heard}{view}"]


def score_pad(scene: Scene) -> RenderableType | None:
    board = scene.board
    assert isinstance(board, WordBoard)
    return tables.ScorePad(board.players, board.pad) if board.pad else None


def _ruling_line(ruling: ShownRuling | None) -> Text:
    if not ruling:
        return Text()
    mark, colour = VERDICTS[ruling.verdict]
    said = f"{ruling.player}: {ruling.heard}" if ruling.heard else ruling.player
    view = "My view: " if ruling.suggestion else ""
    line = Text.assemble((f"{mark} {said}", f"bold {colour}"), f"   {view}{ruling.reason}")
    line.no_wrap, line.overflow = True, "ellipsis"
    return line


def _whose_moment(board: WordBoard) -> str:
    if board.phase == "game-over":
        return f"{listed(board.winners)} {'wins' if len(board.winners) == 1 else 'win'}!"
    if board.phase == "paused":
        return "Paused"
    return "Scores" if board.turn is None else board.players[board.turn]


def _awards(board: WordBoard) -> RenderableType:
    text = Text()
    for award in board.awards:
        text.append(f"\n★ {award.title}\n", "bold yellow")
        text.append(f"{award.player}: {award.detail}\n")
    return text


def _seats(board: WordBoard, width: int, heading: str, standing: Sequence[Text]) -> Table:
    name_width = min(max(6, *map(len, board.players)) + 2, max(10, width // 3))
    # Round scores give way, oldest first, when the screen is narrow.
    room = max(0, (width - name_width - 15) // 3)
    rounds = list(enumerate(board.pad, 1))[-room:] if room else []
    table = Table(box=None, padding=(0, 0, 0, 1), pad_edge=False, header_style="dim")
    table.add_column("Player", width=name_width, no_wrap=True)
    table.add_column(heading, width=7, no_wrap=True)
    for number, _ in rounds:
        table.add_column(str(number), justify="right", width=2)
    table.add_column("Total", justify="right", style="bold")
    for seat, name in enumerate(board.players):
        mine = seat == board.turn
        table.add_row(
            Text(f"{'▶' if mine else ' '} {name}", "bold cyan" if mine else ""),
            standing[seat],
            *(str(row.scores[seat]) for _, row in rounds),
            str(board.totals[seat]),
        )
    return table
