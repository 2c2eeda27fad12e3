"""Tables whose cells are plain text, whatever a name contains."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rich import box
from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, RenderResult
from rich.table import Table
from rich.text import Text

from voicegame.dialogue.result import PadRow

WIDEST_TITLE = 24
COLUMN_GAP = 3


def text_table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for column in columns:
        table.add_column(Text(column), overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    return table


@dataclass(frozen=True)
class ScorePad:
    """A table too large for the screen's width goes on below, so that no name is cut short."""

    players: Sequence[str]
    pad: Sequence[PadRow]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        titles = min(max(map(cell_len, ["Round", *(row.title for row in self.pad)])), WIDEST_TITLE)
        room = options.max_width - titles - COLUMN_GAP - 1
        widths = [max(cell_len(name), 3) + COLUMN_GAP for name in self.players]
        first = 0
        for seat in range(1, len(widths) + 1):
            if seat == len(widths) or sum(widths[first : seat + 1]) > room:
                yield self._table(range(first, seat), titles)
                first = seat

    def _table(self, seats: range, titles: int) -> Table:
        rows = [(row.title, *(str(row.scores[seat]) for seat in seats)) for row in self.pad]
        totals = (str(sum(row.scores[seat] for row in self.pad)) for seat in seats)
        table = text_table(("Round", *(self.players[seat] for seat in seats)), rows)
        table.add_row("Total", *totals, style="bold")
        table.columns[0].max_width = titles
        for column in table.columns[1:]:
            column.justify = "right"
        return table
