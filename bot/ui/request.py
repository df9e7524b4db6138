"""An interaction, with everything that its handler may need."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import discord

from bot.league.service import League
from bot.refusal import Refused
from bot.storage.preferences import Preferences
from bot.tables.service import Tables
from bot.ui.publishing.publisher import Publisher
from bot.ui.reply import Reply
from bot.ui.rest import Rest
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
    BAD_TARGET = "bad-target"
    BAD_TIMER = "bad-timer"
    BAD_CARD = "bad-card"
    BAD_SUIT = "bad-suit"
    WHICH_TABLE = "which-table"
    NO_HINTS = "no-hints"


@dataclass(frozen=True)
class Services:
    rest: Rest
    tables: Tables
    league: League
    preferences: Preferences
    publisher: Publisher
    new_seed: Callable[[], str]


class Request(Reply):
    def __init__(self, interaction: discord.Interaction[Any], services: Services) -> None:
        super().__init__(interaction, services.rest)
        self.services = services
        self.tables = services.tables
        self.publisher = services.publisher
        self.made_a_move = False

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
        if self.guild_id is None:
            return
        sending = "send_messages_in_threads" if self.is_in_thread else "send_messages"
        held = self.interaction.app_permissions
        missing = [
            f"**{self.words('permission-' + name.replace('_', '-'))}**"
            for name in ("view_channel", sending)
            if not (held.administrator or getattr(held, name))
        ]
        if missing:
            raise Refused(RequestRefusal.MISSING_PERMISSIONS, names=listed(missing, self.words))
