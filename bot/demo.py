"""`eights demo`: the real bot in a simulated Discord, shown in the browser on loopback."""

import asyncio
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord
from simcord.preview import Preview, _media

from bot.app import create_bot
from bot.settings import Settings
from bot.ui.art.cards import draw
from bot.ui.art.faces import NAMES, emoji_url

# The simulator's clock moves only when a timer rings, so limits on pace mean nothing in it.
_UNLIMITED = 1_000_000
_WELCOME = """\
**This is the real bot in a simulated Discord.** Press **Deal** below to play Rosa 🤖.
- Scroll to the very bottom once, and the page will follow new hands and answers.
- For a command, type `/` and pick it from the list. Typed straight through, it is sent as chat.
- There are no DMs or timers here, so your hand opens in the channel."""


async def serve(port: int | None = None, *, open_browser: bool = True) -> None:
    with TemporaryDirectory(prefix="eights-demo-") as folder:
        settings = Settings.model_construct(
            database_url=f"sqlite:///{Path(folder) / 'demo.db'}",
            requests_per_second=_UNLIMITED,
            flood_limit=_UNLIMITED,
        )
        bot = create_bot(settings)
        env = simcord.Env(bot, settle_timeout=60)
        for name in NAMES.values():  # as on any start but the first
            env.backend.create_application_emoji(name)
        try:
            await env.start()
            # One person needs no deadlines, and the preview would stall as each drew near.
            bot.timers.alarms.stop()
            server = env.create_guild("Card night")
            channel = server.create_text_channel("crazy-eights")
            admins = server.create_role("Admin", permissions=discord.Permissions.all())
            player = server.add_member(env.create_user("Guest"), roles=[admins])
            # The preview shows one channel, so the hand is dealt there and not by DM.
            await bot.services.preferences.set_person(player.id, hands_by_dm=False)
            await bot.get_partial_messageable(channel.id).send(_WELCOME)
            await player.slash(channel, "eights start", computer="Rosa")
            async with preview(env, channel, player, layout="channel", port=port) as page:
                print(f"Play at {page.url}\nPress Deal to begin. Ctrl+C stops.", flush=True)
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, page.url)
                await page.wait_closed()
        finally:
            await env.shutdown()
            await bot.release()


@asynccontextmanager
async def preview(
    env: simcord.Env, channel: simcord.ChannelHandle, viewer: simcord.MemberActor, **options: Any
) -> AsyncIterator[Preview]:
    """SimCord's preview, with the card art, which the simulator discards when it is uploaded."""
    env.backend.bot_user.name = "Crazy Eights"
    ids = {emoji.name: emoji.id for emoji in await env.bot.fetch_application_emojis()}
    art = {
        url: (f"{name}.png", draw(face))
        for face, name in NAMES.items()
        for url in (emoji_url(ids[name]), f"https://cdn.simcord.invalid/emojis/{ids[name]}.png")
    }
    async with env.preview(channel, viewers=[viewer], assets=art, **options) as page:
        page._media_worker = _OwnPictures()
        yield page


class _OwnPictures(_media.MediaWorker):
    """SimCord starts a process for each picture, which takes seconds for a hand of cards.

    That guards against strangers' files. Every picture here was drawn by the bot.
    """

    async def _decode(self, key: str, blob: bytes, media_time: float | None) -> _media.MediaInfo:
        info = await asyncio.to_thread(_media._process_media, blob, media_time)
        return replace(info, memory_limited=True)  # or the page warns that the guard is off
