"""`eights demo`: the real bot in a simulated Discord, shown in the browser on loopback."""

import asyncio
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot.app import create_bot
from bot.settings import Settings
from bot.ui.art.faces import NAMES, emoji_url
from bot.ui.art.gallery import picture

# The simulator's clock moves only when a timer rings, so limits on pace mean nothing in it.
_UNLIMITED = 1_000_000


async def serve(port: int | None = None, *, open_browser: bool = True) -> None:
    with TemporaryDirectory(prefix="eights-demo-") as folder:
        settings = Settings.model_construct(
            database_url=f"sqlite:///{Path(folder) / 'demo.db'}",
            requests_per_second=_UNLIMITED,
            flood_limit=_UNLIMITED,
        )
        bot = create_bot(settings)
        try:
            async with simcord.run(bot, check_errors=False) as env:
                # One person needs no deadlines, and the preview would stall as each drew near.
                bot.tables.set_running(False)
                env.backend.bot_user.name = "Crazy Eights"
                server = env.create_guild("Card night")
                channel = server.create_text_channel("crazy-eights")
                admins = server.create_role("Admin", permissions=discord.Permissions.all())
                player = server.add_member(env.create_user("Guest"), roles=[admins])
                # The preview shows one channel, so the hand is dealt there and not by DM.
                await bot.services.preferences.set_person(player.id, hands_by_dm=False)
                await player.slash(channel, "eights start", computer="Rosa")
                async with env.preview(
                    channel, viewers=[player], layout="channel", assets=await art(env), port=port
                ) as preview:
                    print(f"Play at {preview.url}\nPress Deal to begin. Ctrl+C stops.", flush=True)
                    if open_browser:
                        await asyncio.to_thread(webbrowser.open, preview.url)
                    await preview.wait_closed()
        finally:
            await bot.database.close()


async def art(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """The simulator discards uploaded pictures, so its preview is handed them again."""
    ids = {emoji.name: emoji.id for emoji in await env.bot.fetch_application_emojis()}
    return {
        url: (f"{name}.png", picture(face))
        for face, name in NAMES.items()
        for url in (emoji_url(ids[name]), f"https://cdn.simcord.invalid/emojis/{ids[name]}.png")
    }
