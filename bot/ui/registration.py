"""Telling Discord about the commands, only when they have changed."""

import asyncio
import hashlib
import logging
import pkgutil
from importlib import import_module
from typing import Any

import discord
import orjson
from discord import app_commands

from bot.storage.preferences import Notes
from bot.ui import commands
from bot.ui.delivery.errors import describe
from bot.ui.delivery.job import Job
from bot.ui.delivery.limiter import Priority
from bot.ui.delivery.transport import Transport
from bot.ui.i18n import ENGLISH, LANGUAGES, Words, language_of, source_of
from bot.ui.routes import GROUPS

log = logging.getLogger(__name__)

Tree = app_commands.CommandTree[Any]

_DEFINITION, _SOURCES = "commands", "command-sources"


class Translator(app_commands.Translator):
    """It has its own copy of each language, so that none stays in memory once it is done."""

    def __init__(self) -> None:
        self._words = {language: Words(language) for language in LANGUAGES if language != ENGLISH}

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: object
    ) -> str | None:
        words, extras = self._words.get(language_of(locale.value)), string.extras
        if locale is discord.Locale.french:  # once a text, so that presses do not wait for all
            await asyncio.sleep(0)
        return words(extras["key"], **extras["facts"]) if words and "key" in extras else None


def new_tree(client: discord.Client) -> Tree:
    """Handlers add themselves to their groups when they are imported."""
    for module in pkgutil.walk_packages(commands.__path__, f"{commands.__name__}."):
        import_module(module.name)
    tree = app_commands.CommandTree(client)
    for group in GROUPS:
        tree.add_command(group)
    return tree


async def definition(tree: Tree, translator: Translator | None = None) -> list[dict[str, Any]]:
    """The commands as Discord should have them."""
    translator = translator or Translator()
    return [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]


async def is_unchanged(tree: Tree, notes: Notes) -> bool:
    """Whether these are the commands that were registered last."""
    # Translating would hold up the first clicks, so the files are compared first.
    if await notes.get(_SOURCES) == _sources_digest(tree):
        return True
    last = await notes.get(_DEFINITION)
    return last is not None and last == _digest(tree, await definition(tree))


class Registration(Job):
    def __init__(self, transport: Transport, tree: Tree, notes: Notes) -> None:
        super().__init__(transport)
        self.is_done = False
        self._tree = tree
        self._notes = notes

    async def work(self) -> None:
        tree, notes = self._tree, self._notes
        self.acquire(Priority.LOW)
        # The notes alone would miss commands that were wiped on Discord's side.
        if not (await is_unchanged(tree, notes) and await tree.fetch_commands()):
            translator = Translator()
            digest = _digest(tree, await definition(tree, translator))
            await tree.set_translator(translator)
            await tree.sync()
            await tree.set_translator(None)
            await notes.set(_DEFINITION, digest)
            log.info("Registered the /eights commands")
        await notes.set(_SOURCES, _sources_digest(tree))
        self.is_done = True

    async def recover(self, error: Exception) -> bool:
        reason = error if isinstance(error, discord.HTTPException) else describe(error)
        log.error("Registering /eights failed, and will be tried again: %s", reason)
        return False


def _sources_digest(tree: Tree) -> str:
    words = [hashlib.sha256(source_of(language).encode()).hexdigest() for language in LANGUAGES]
    return _digest(tree, [[each.to_dict(tree) for each in tree.get_commands()], words])


def _digest(tree: Tree, content: object) -> str:
    return hashlib.sha256(orjson.dumps([tree.client.application_id, content])).hexdigest()
