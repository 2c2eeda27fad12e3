"""`--help` in a player's words. Typer's own shows Python's types, such as <list[str]>."""

import re
from collections import defaultdict
from typing import Any

from typer import Typer
from typer.core import TyperCommand, TyperGroup

HELP_FLAGS = {"help_option_names": ["-h", "--help"]}
_TYPES = {"bool": "", "int": "N", "float": "N", "str": "TEXT", "path": "FILE"}


def _row(parameter: Any, context: Any) -> tuple[str, str]:
    name, _ = parameter.get_help_record(context)
    if parameter.param_type_name == "argument":
        name = (parameter.metavar or parameter.name).upper()
    name = re.sub(r"<([^ >]+)[^>]*>", lambda found: _TYPES.get(found[1], found[1]), name)
    usual = parameter.show_default if isinstance(parameter.show_default, str) else parameter.default
    return name.strip(), f"{parameter.help} Usually {usual}." if usual else parameter.help


def _write_options(command: TyperCommand | TyperGroup, context: Any, page: Any) -> None:
    sections = defaultdict(list)
    for parameter in command.get_params(context):
        title = getattr(parameter, "rich_help_panel", None) or "Options"
        sections[title].append(_row(parameter, context))
    for title, rows in sections.items():
        with page.section(title):
            page.write_dl(rows, col_max=24)


class _Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return [re.sub("[{}]", "", piece).upper() for piece in super().collect_usage_pieces(ctx)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        _write_options(self, ctx, formatter)


class _Group(TyperGroup):
    def format_options(self, ctx: Any, formatter: Any) -> None:
        summaries = [
            (name, (each.help or "").split("\n")[0]) for name, each in self.commands.items()
        ]
        with formatter.section("Commands"):
            formatter.write_dl(summaries)
        _write_options(self, ctx, formatter)


def with_plain_help(app: Typer) -> Typer:
    app.rich_markup_mode, app.info.cls = None, _Group
    for command in app.registered_commands:
        command.cls = _Command
    for group in app.registered_groups:
        assert group.typer_instance is not None
        with_plain_help(group.typer_instance)
    return app
