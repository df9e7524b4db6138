"""Gateway events, trimmed to what the bot reads before discord.py turns them into objects."""

from typing import Any

import discord

from bot.ui.components import Json

_UNUSED_IN_A_SERVER = (
    "channels",
    "roles",
    "voice_states",
    "stage_instances",
    "guild_scheduled_events",
    "soundboard_sounds",
)
_ANY_CHANNEL = {"type": 0, "name": "", "position": 0}


def trim_events(client: discord.Client) -> None:
    parsers = client._connection.parsers
    whole: dict[str, Any] = dict(parsers)

    def channel_deleted(event: Json) -> None:
        """discord.py reports this, and the threads that go with it, only of a channel it knows."""
        whole["CHANNEL_CREATE"](event | _ANY_CHANNEL)
        whole["CHANNEL_DELETE"](event)

    parsers.update(
        INTERACTION_CREATE=lambda event: whole["INTERACTION_CREATE"](_interaction(event)),
        GUILD_CREATE=lambda event: whole["GUILD_CREATE"](_server(event)),
        GUILD_UPDATE=lambda event: whole["GUILD_UPDATE"](_server(event)),
        CHANNEL_CREATE=lambda event: None,
        CHANNEL_DELETE=channel_deleted,
    )


def _interaction(event: Json) -> Json:
    """Its channel and the message that was clicked are left as plain data in `data`."""
    trimmed = dict(event)
    plain = {"channel": trimmed.pop("channel", None), "clicked": trimmed.pop("message", None)}
    trimmed["data"] = event["data"] | plain
    return trimmed


def _server(event: Json) -> Json:
    """These would be most of a large bot's memory. An interaction brings its own permissions."""
    return {name: value for name, value in event.items() if name not in _UNUSED_IN_A_SERVER}
