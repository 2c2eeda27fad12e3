"""The `voicegame` command."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from voicegame.app.arguments import as_meant
from voicegame.app.crashes import report_crash
from voicegame.app.help_pages import HELP_FLAGS, with_plain_help
from voicegame.app.streams import prepare_streams
from voicegame.dialogue.options import tidy
from voicegame.problem import Problem

# Only the module of the command that is run gets imported, which keeps start-up short.
COMMANDS = {
    "play": "play",
    "resume": "play",
    "rules": "rules",
    "serve": "serve",
    "demo": "demo",
    "doctor": "doctor",
    "judge": "judge",
    "topics": "topics",
    "history": "history",
    "models": "models",
}
INTERRUPTED = 130


def _tell_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"voicegame {version('voicegame')}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", callback=_tell_version, is_eager=True, help="Show the version.")
]


def build(names: list[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings=HELP_FLAGS,
    )

    @app.callback()
    def voicegame(version: Version = False) -> None:
        """An offline game-show host: it deals, announces, listens, rules and keeps score."""

    for name in names:
        module = import_module(f"voicegame.app.commands.{COMMANDS[name]}")
        if name == "topics":
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(getattr(module, name))
    return with_plain_help(app)


def main() -> None:
    prepare_streams()
    try:
        arguments = as_meant(sys.argv[1:], COMMANDS)
        asked_for = [name for name in arguments[:1] if name in COMMANDS]
        build(asked_for or list(COMMANDS))(arguments, prog_name="voicegame")
    except Problem as problem:
        print(tidy(str(problem)), file=sys.stderr)
        sys.exit(problem.exit_code)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:
        sys.exit(f"{report_crash(error)} `voicegame resume` carries on a game.")
