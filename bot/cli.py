"""The `eights` program."""

import argparse
import asyncio
import logging
import signal
import sys
from contextlib import suppress

import discord

from bot.app import create_bot
from bot.settings import Settings
from bot.ui.registration import invite_link

TOKEN_STEPS = """\
To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy it.
  3. Copy .env.example to .env and put the token after DISCORD_TOKEN="""


def main() -> None:
    parser = argparse.ArgumentParser(prog="eights", description="Crazy Eights for Discord")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("run", help="connect to Discord and play")
    demo = commands.add_parser("demo", help="play in the browser, with no token or network")
    demo.add_argument("--port", type=int)
    arguments = parser.parse_args()
    settings = Settings()
    logging.basicConfig(level=settings.log_level)
    logging.getLogger("discord").setLevel(logging.WARNING)
    logging.getLogger("alembic").setLevel(logging.WARNING)
    with suppress(KeyboardInterrupt):
        if arguments.command == "run" or (arguments.command is None and settings.discord_token):
            asyncio.run(_run(settings))
        else:
            from bot.demo import serve

            asyncio.run(serve(getattr(arguments, "port", None)))


async def _run(settings: Settings) -> None:
    if settings.discord_token is None:
        sys.exit(f"DISCORD_TOKEN is not set.\n{TOKEN_STEPS}")
    bot = create_bot(settings)
    bot.shard_count = None  # type: ignore[assignment]
    closing = set()
    asyncio.get_running_loop().add_signal_handler(
        signal.SIGTERM, lambda: closing.add(asyncio.create_task(bot.close()))
    )
    async with bot:
        try:
            await bot.login(settings.discord_token.get_secret_value())
        except discord.LoginFailure:
            sys.exit(f"Discord rejected DISCORD_TOKEN.\n{TOKEN_STEPS}")
        assert bot.application_id
        print(f"Invite the bot with {invite_link(bot.application_id)}", flush=True)
        await bot.connect()
