"""The `voicegame` command."""

import sys
from contextlib import suppress
from importlib import import_module

import typer

from voicegame.app.crashes import report_crash
from voicegame.app.streams import prepare_streams
from voicegame.dialogue.options import tidy
from voicegame.problem import Problem

# Only the module of the command that is run gets imported, which keeps start-up short.
COMMANDS = {
    "play": "play",
    "resume": "play",
    "serve": "serve",
    "demo": "demo",
    "doctor": "doctor",
    "judge": "judge",
    "topics": "topics",
    "history": "history",
    "models": "models",
}
INTERRUPTED = 130


def build(names: list[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

    @app.callback()
    def voicegame() -> None:
        """An offline game-show host: it deals, announces, listens, rules and keeps score."""

    for name in names:
        module = import_module(f"voicegame.app.commands.{COMMANDS[name]}")
        if name == "topics":
            app.add_typer(module.app, name=name)
        else:
            app.command(name)(getattr(module, name))
    return app


def _is_a_game(word: str) -> bool:
    from voicegame.games import game_named

    with suppress(Problem):
        return bool(game_named(word))
    return False


def main() -> None:
    prepare_streams()
    try:
        if sys.argv[1:2] and sys.argv[1] not in COMMANDS and _is_a_game(sys.argv[1]):
            sys.argv.insert(1, "play")
        asked_for = [name for name in sys.argv[1:2] if name in COMMANDS]
        build(asked_for or list(COMMANDS))()
    except Problem as problem:
        print(tidy(str(problem)), file=sys.stderr)
        sys.exit(problem.exit_code)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:
        sys.exit(f"{report_crash(error)} `voicegame resume` carries on a game.")
