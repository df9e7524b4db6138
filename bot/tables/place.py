"""Where a table is, and what follows from that."""

from typing import NamedTuple


class Place(NamedTuple):
    """A server's channel, a thread, or a DM with the bot."""

    guild_id: int | None
    channel_id: int
    is_thread: bool = False
    is_private: bool = False  # one person plays here, unseen by the channel

    @property
    def is_dm(self) -> bool:
        return self.guild_id is None

    @property
    def has_table_message(self) -> bool:
        """In a DM the hand is the only message, so it shows what the table would."""
        return not (self.is_dm or self.is_private)

    @property
    def has_league(self) -> bool:
        return not (self.is_dm or self.is_private)

    @property
    def permissions_to_post(self) -> tuple[str, ...]:
        if self.is_dm:
            return ()
        return ("view_channel", "send_messages_in_threads" if self.is_thread else "send_messages")

    @property
    def mention(self) -> str:
        return f"<#{self.channel_id}>"

    @property
    def url(self) -> str:
        return f"https://discord.com/channels/{self.guild_id or '@me'}/{self.channel_id}"

    def can_reach(self, table: "Place") -> bool:
        """Hands in a DM belong to any server, but a server's permissions hold only there."""
        return self.is_dm or table.is_private or self.guild_id == table.guild_id
