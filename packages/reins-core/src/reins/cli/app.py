"""The list of commands, and the one place where an error becomes a line and an exit status."""

import io
import os
import sys
from importlib import import_module

import click

from reins.cli.output import describe, print_error

COMMANDS = {
    "replay": "reins.cli.replay",
    "lower": "reins.cli.lower",
    "sessions": "reins.cli.sessions",
    "show": "reins.cli.show",
    "matrix": "reins.cli.matrix",
    "models": "reins.cli.listing",
    "backends": "reins.cli.backends",
    "diff": "reins.cli.diff",
    "import": "reins.cli.import_",
    "chat": "reins.cli.chat",
    "serve": "reins.cli.serve",
    "probe": "reins.cli.probe",
}
"""Each module has a `command`, and is imported only when that is wanted."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(COMMANDS[cmd_name]).command if cmd_name in COMMANDS else None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="reins-core", message="reins %(version)s")
def app() -> None:
    """Send an agent's history to any model, and see what that loses."""


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = app.main(arguments or ["--help"], "reins", standalone_mode=False)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes again as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "reins"
        message = error.format_message().rstrip(".")
        print_error(f"{message}{'' if message.endswith('?') else '.'} See `{path} --help`.")
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        return 130
    except Exception as error:
        print_error(describe(error))
        return 1
    return status or 0
