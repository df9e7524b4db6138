"""Telling Discord about the commands, only when they have changed."""

import asyncio
import hashlib
import logging

import discord
import orjson
from discord import app_commands

from bot.storage.preferences import Notes
from bot.ui import commands, routes
from bot.ui.kit import Json
from bot.ui.league import commands as league_commands
from bot.ui.words import LANGUAGES, words_in

log = logging.getLogger(__name__)

HANDLERS = (commands, league_commands)  # importing them is what fills the command group
# Uploads ride on an interaction's token, which needs no permission.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


async def definition(tree: app_commands.CommandTree[discord.Client]) -> Json:
    """The command as Discord should have it."""
    for language in LANGUAGES:
        await asyncio.to_thread(words_in, language)
    return await routes.EIGHTS.get_translated_payload(tree, routes.Translator())


async def register(tree: app_commands.CommandTree[discord.Client], notes: Notes) -> None:
    payload = orjson.dumps([tree.client.application_id, await definition(tree)])
    digest = hashlib.sha256(payload).hexdigest()
    # The note alone would miss commands that were wiped on Discord's side.
    if await notes.get("commands") != digest or not await tree.fetch_commands():
        await tree.set_translator(routes.Translator())
        await tree.sync()
        await notes.set("commands", digest)
        log.info("Registered the /eights commands")
