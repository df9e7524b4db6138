"""`eights doctor`: look at everything that the bot depends on, and change none of it."""

import os
import textwrap
from collections.abc import Awaitable
from pathlib import Path

import discord

from bot.cli.errors import CliError, explained, load_settings
from bot.cli.login import reaching_discord, token_of
from bot.cli.trial import Trial
from bot.settings import Settings, strays
from bot.storage import active, backups
from bot.storage.database import Database
from bot.storage.preferences import Notes
from bot.storage.revisions import LATEST, revision_of
from bot.ui import registration
from bot.ui.art.catalogue import STAGES, USUAL_STAGES
from bot.ui.art.faces import TEXT, Faces
from bot.ui.invite import invite_link


class Doctor:
    """Each check returns what it found, or raises CliError. Later ones build on earlier ones."""

    settings: Settings

    def __init__(self, client: discord.Client) -> None:
        self.is_well = True
        self._client = client
        self._migrated: Database | None = None
        self.faces: Faces = TEXT

    async def report(self, subject: str, check: Awaitable[str]) -> bool:
        try:
            with explained(), reaching_discord():
                passed, finding = True, await check
        except CliError as error:
            passed, finding = False, str(error)
        self.is_well &= passed
        heading = f"{'ok' if passed else 'MEND':6}{subject:13}"
        print(heading + textwrap.indent(finding, " " * len(heading)).lstrip(), flush=True)
        return passed

    async def check_settings(self) -> str:
        self.settings = load_settings()
        if warnings := strays():
            raise CliError("\n".join(warnings))
        return "All are valid."

    async def check_database(self) -> str:
        database = Database(self.settings.database_url)
        try:
            with explained(database):
                if warning := await active.inspect_server(database):
                    raise CliError(warning)
        finally:
            await database.close()
        revision = await revision_of(database)
        if database.file:
            _require_writable(database.file)
        if revision is None:
            return f"{database} is new. `eights run` sets it up."
        if database.file:
            await backups.check(database)
        if revision != LATEST:
            return f"{database} has schema {revision}. `eights run` backs it up and upgrades it."
        self._migrated = database
        return f"{database} is up to date (schema {revision})."

    async def check_token(self) -> str:
        await self._client.login(token_of(self.settings))
        application = self._client.application
        assert application
        if application.interactions_endpoint_url:
            raise CliError(
                "Discord sends this bot's commands to a web address instead. In the developer "
                "portal, clear Interactions Endpoint URL under General Information."
            )
        if application.bot_require_code_grant:
            raise CliError(
                "The invite link will not work. In the developer portal, turn off "
                "Requires OAuth2 Code Grant under Bot."
            )
        link = invite_link(application.id)
        return f"It belongs to {self._client.user}. Invite it with\n{link}"

    async def check_commands(self) -> str:
        tree = registration.new_tree(self._client)
        if not await tree.fetch_commands():
            raise CliError("Discord has none. `eights run` registers them, and logs any refusal.")
        if not (database := self._migrated):
            raise CliError("They may be out of date. `eights run` registers them afresh.")
        try:
            if not await registration.is_unchanged(tree, Notes(database)):
                raise CliError(
                    "Discord has another version's. Restart `eights run` to update them."
                )
        finally:
            await database.close()
        return "/eights is registered and up to date."

    async def check_art(self) -> str:
        uploaded = {each.name: each.id for each in await self._client.fetch_application_emojis()}
        self.faces = Faces(uploaded)
        usual = {name for stage in STAGES[:USUAL_STAGES] for name in stage.values()}
        if missing := usual - uploaded.keys():
            raise CliError(
                f"{len(missing)} of {len(usual)} pictures are missing, so some cards are small or "
                "shown as text. `eights run` uploads them when it starts."
            )
        return f"All {len(uploaded)} pictures are uploaded."


async def examine(channel_id: int | None) -> int:
    async with discord.Client(
        intents=discord.Intents(guilds=True), allowed_mentions=discord.AllowedMentions.none()
    ) as client:
        doctor = Doctor(client)
        await doctor.report("Settings", doctor.check_settings())
        if hasattr(doctor, "settings"):
            await doctor.report("Database", doctor.check_database())
            if await doctor.report("Token", doctor.check_token()):
                await doctor.report("Commands", doctor.check_commands())
                await doctor.report("Card art", doctor.check_art())
                if channel_id:
                    await _try_out(doctor, Trial(client, channel_id, doctor.faces))
    return 0 if doctor.is_well else 1


async def _try_out(doctor: Doctor, trial: Trial) -> None:
    if not await doctor.report("Channel", trial.find_channel()):
        return
    try:
        await doctor.report("Permissions", trial.check_permissions())
        if await doctor.report("Table", trial.show_table()):
            await doctor.report("Hand", trial.show_hand())
        await doctor.report("Threads", trial.check_threads())
    finally:
        await doctor.report("Clean-up", trial.clean_up())


def _require_writable(file: Path) -> None:
    """SQLite keeps its log beside the file, so the folder counts too."""
    folder = next(parent for parent in file.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise CliError(f"{folder} is not a folder. Name another place in DATABASE_URL.")
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise CliError(f"Cannot write to {path}. Allow it, or change DATABASE_URL.")
