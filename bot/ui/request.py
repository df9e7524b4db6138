"""An interaction, with everything that its handler may need."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, cast

import discord

from bot.daily.service import Daily
from bot.league.service import League
from bot.nights.service import Nights
from bot.refusal import Refused
from bot.storage.database import Database
from bot.storage.preferences import Preferences
from bot.tables.place import Place
from bot.tables.service import Tables
from bot.tutor.service import Tutor
from bot.ui.art.uploader import ArtUploader
from bot.ui.delivery.reply import Reply
from bot.ui.delivery.transport import Transport
from bot.ui.i18n import language_of, words_in
from bot.ui.invite import invite_link
from bot.ui.messages.publisher import Publisher
from bot.ui.screens.parts import listed


class RequestRefusal(StrEnum):
    """Why the interface refuses something."""

    ADMIN_ONLY = "admin-only"
    SERVER_ONLY = "server-only"
    UNKNOWN_BUTTON = "unknown-button"
    FLOOD = "flood"
    DATABASE = "database"
    UNEXPECTED = "unexpected"
    STOPPING = "stopping"
    MISSING_PERMISSIONS = "missing-permissions"
    NOT_INVITED = "not-invited"
    BAD_TARGET = "bad-target"
    BAD_TIMER = "bad-timer"
    BAD_CARD = "bad-card"
    BAD_SUIT = "bad-suit"
    WHICH_TABLE = "which-table"
    NO_HINTS = "no-hints"


@dataclass(frozen=True)
class Services:
    database: Database
    transport: Transport
    tables: Tables
    league: League
    preferences: Preferences
    publisher: Publisher
    new_seed: Callable[[], str]
    daily: Daily
    tutor: Tutor
    nights: Nights
    art: ArtUploader


class Request(Reply):
    def __init__(self, interaction: discord.Interaction[Any], services: Services) -> None:
        super().__init__(interaction, services.transport)
        self.services = services
        self.tables = services.tables
        self.publisher = services.publisher
        self.words = words_in(language_of(interaction.locale.value))
        self.data = cast(dict[str, Any], interaction.data)
        self.made_a_move = False

    @property
    def place(self) -> Place:
        channel = self.interaction.channel or self.interaction.client.get_channel(self.channel_id)
        return Place(self.guild_id, self.channel_id, isinstance(channel, discord.Thread))

    @property
    def shared_language(self) -> str:
        """For public messages. Discord reports a server as English unless it is a Community."""
        interaction = self.interaction
        is_community = interaction.guild and "COMMUNITY" in interaction.guild.features
        chosen = interaction.guild_locale if is_community else None
        return language_of((chosen or interaction.locale).value)

    @property
    def is_admin(self) -> bool:
        permissions = self.interaction.permissions
        return permissions.manage_guild or permissions.administrator

    @property
    def is_moderator(self) -> bool:
        permissions = self.interaction.permissions
        return self.is_admin or permissions.manage_messages or permissions.moderate_members

    @property
    def chosen(self) -> list[str]:
        """The values picked in a menu."""
        return list(self.data.get("values", ()))

    def require_guild(self) -> int:
        if self.guild_id is None:
            raise Refused(RequestRefusal.SERVER_ONLY)
        return self.guild_id

    def require_admin(self) -> int:
        guild_id = self.require_guild()
        if not self.is_admin:
            raise Refused(RequestRefusal.ADMIN_ONLY)
        return guild_id

    def require_posting(self) -> None:
        """A command can arrive from a channel that the bot may not post in."""
        self.require_permissions(*self.place.permissions_to_post)

    def require_permissions(self, *names: str) -> None:
        interaction, held = self.interaction, self.interaction.app_permissions
        missing = [name for name in names if not (held.administrator or getattr(held, name))]
        if missing and interaction.client.get_guild(self.guild_id) is None:
            # Discord's Add App button installs the commands without the bot.
            raise Refused(RequestRefusal.NOT_INVITED, link=invite_link(interaction.application_id))
        if missing:
            said = [f"**{self.words('permission-' + name.replace('_', '-'))}**" for name in missing]
            raise Refused(RequestRefusal.MISSING_PERMISSIONS, names=listed(said, self.words))
