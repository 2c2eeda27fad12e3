"""Tables whose cells are plain text, whatever a name contains."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from voicegame.dialogue.result import PadRow


def text_table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for column in columns:
        table.add_column(Text(column))
    for row in rows:
        table.add_row(*map(Text, row))
    return table


def score_pad(players: Sequence[str], pad: Sequence[PadRow]) -> Table:
    rows = [(row.title, *map(str, row.scores)) for row in pad]
    totals = (str(sum(row.scores[seat] for row in pad)) for seat in range(len(players)))
    table = text_table(("Round", *players), rows)
    table.add_row("Total", *totals, style="bold")
    for column in table.columns[1:]:
        column.justify = "right"
    return table
