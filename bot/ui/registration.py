"""Telling Discord about the commands, only when they have changed."""

import asyncio
import hashlib
import logging

import discord
import orjson
from discord import app_commands

from bot.storage.preferences import Notes
from bot.ui import commands, routes
from bot.ui.components import Json
from bot.ui.i18n import FOLDER, LANGUAGES, words_in
from bot.ui.publishing.budget import Lane
from bot.ui.publishing.errand import Errand, Outbox
from bot.ui.rest import describe

log = logging.getLogger(__name__)

Tree = app_commands.CommandTree[discord.Client]

HANDLERS = commands  # importing them is what fills the command group
# Uploads ride on an interaction's token, which needs no permission.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True
)
_DEFINITION, _SOURCES = "commands", "command-sources"


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)


async def definition(tree: Tree) -> Json:
    """The command as Discord should have it."""
    for language in LANGUAGES:
        await asyncio.to_thread(words_in, language)
    return await routes.EIGHTS.get_translated_payload(tree, routes.Translator())


async def is_unchanged(tree: Tree, notes: Notes) -> bool:
    """Whether these are the commands that were registered last."""
    # Parsing every language would hold up the first clicks, so the files are compared first.
    if await notes.get(_SOURCES) == await _sources_digest(tree):
        return True
    return await notes.get(_DEFINITION) == _digest(tree, await definition(tree))


class Registration(Errand):
    lane = Lane.TIDYING

    def __init__(self, outbox: Outbox, tree: Tree, notes: Notes) -> None:
        super().__init__(outbox)
        self.is_done = False
        self._tree = tree
        self._notes = notes

    async def work(self) -> None:
        tree, notes = self._tree, self._notes
        self.spend()
        # The notes alone would miss commands that were wiped on Discord's side.
        if not (await is_unchanged(tree, notes) and await tree.fetch_commands()):
            digest = _digest(tree, await definition(tree))
            await tree.set_translator(routes.Translator())
            await tree.sync()
            await notes.set(_DEFINITION, digest)
            log.info("Registered the /eights commands")
        await notes.set(_SOURCES, await _sources_digest(tree))
        self.is_done = True

    async def recover(self, error: Exception) -> bool:
        reason = error if isinstance(error, discord.HTTPException) else describe(error)
        log.error("Registering /eights failed, and will be tried again: %s", reason)
        return False


async def _sources_digest(tree: Tree) -> str:
    def read_words() -> list[str]:
        return [file.read_text("utf-8") for file in sorted(FOLDER.glob("*/*.ftl"))]

    return _digest(tree, [routes.EIGHTS.to_dict(tree), await asyncio.to_thread(read_words)])


def _digest(tree: Tree, content: object) -> str:
    return hashlib.sha256(orjson.dumps([tree.client.application_id, content])).hexdigest()
