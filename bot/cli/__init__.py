"""The `eights` program. Each command imports only what it needs."""

import argparse
import asyncio
import logging
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from bot.cli import logs
from bot.cli.errors import TOKEN_STEPS, CliError, explained, load_settings
from bot.cli.stopping import stop_signal, until
from bot.settings import Settings, strays

log = logging.getLogger(__name__)


def main(arguments: Sequence[str] | None = None) -> int:
    chosen = _parser().parse_args(arguments)
    logs.configure()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # June's sums are too small to share out
    try:
        with explained(), suppress(KeyboardInterrupt):
            settings = None if chosen.command in ("doctor", "demo") else _settings()
            if chosen.command is None and settings and settings.discord_token:
                chosen.command = "run"
            loop = _fast_loop if chosen.command == "run" else None
            with asyncio.Runner(loop_factory=loop) as runner:
                return runner.run(_carry_out(chosen, settings))
    except CliError as error:
        print(error, file=sys.stderr)
        return error.status
    # Ctrl+C is how the bot and the demo end. Anything else was cut short by it.
    return 0 if chosen.command in (None, "run", "demo") else 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="eights",
        description="Crazy Eights for Discord. With no command: run if there is a token, or demo.",
        epilog="Settings come from the environment and from .env in the current folder.",
    )
    parser.set_defaults(port=None, browser=True)
    parser.add_argument("--version", action="version", version=_version())
    add = parser.add_subparsers(dest="command", metavar="COMMAND").add_parser
    add("run", help="connect to Discord and play")
    demo = add("demo", help="play in the browser, with no token or network")
    demo.add_argument("--port", type=_port, help="on loopback (default: any that is free)")
    demo.add_argument(
        "--no-browser", dest="browser", action="store_false", help="only print the link"
    )
    doctor = add("doctor", help="check the settings, database, token, commands and card art")
    doctor.add_argument(
        "--channel",
        type=_channel,
        metavar="ID",
        help="also post, edit and delete a sample table there (its id or its link)",
    )
    backup = add("backup", help="save a copy of the database, even while games run")
    backup.add_argument("file", type=Path, nargs="?", help="a new file, or a folder to put it in")
    restore = add("restore", help="put a backup in the database's place")
    restore.add_argument("file", type=Path)
    copy = add("copy", help="copy a SQLite database into the empty one that DATABASE_URL names")
    copy.add_argument("file", type=Path, nargs="?", help="default: the bot's usual file")
    return parser


def _version() -> str:
    try:
        return version("crazy-eights-bot")
    except PackageNotFoundError:
        return "unknown, as the project is not installed"


def _port(written: str) -> int:
    if not written.isdecimal() or int(written) > 65535:
        raise argparse.ArgumentTypeError("give a number up to 65535")
    return int(written)


def _channel(written: str) -> int:
    if not (found := re.fullmatch(r"(?:https://\S+/channels/\d+/|<#)?([1-9]\d{14,19})>?", written)):
        raise argparse.ArgumentTypeError("right-click the channel, and use Copy Link")
    return int(found[1])


def _settings() -> Settings:
    settings = load_settings()
    for warning in strays():
        log.warning(warning)
    return settings


def _fast_loop() -> asyncio.AbstractEventLoop:
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


async def _carry_out(chosen: argparse.Namespace, settings: Settings | None) -> int:
    if chosen.command == "doctor":
        from bot.cli.doctor import examine

        return await examine(chosen.channel)
    if chosen.command is None:
        print(f"DISCORD_TOKEN is not set, so this is the demo.\n{TOKEN_STEPS}\n", flush=True)
    if chosen.command is None or settings is None:
        from bot.demo import serve

        await serve(chosen.port, open_browser=chosen.browser)
        return 0
    logging.getLogger("bot").setLevel(settings.log_level)
    if chosen.command == "run":
        from bot.cli.run import run

        await run(settings)
        return 0
    from bot.cli import data

    # Cancelled work deletes its unfinished copy, which the signal's default action would leave.
    stop = stop_signal()
    outcome = await until(stop, data.COMMANDS[chosen.command](settings, chosen.file), wait=True)
    print(outcome or "Stopped before the end. Nothing was changed.")
    return 0 if outcome else 128 + stop.result()
