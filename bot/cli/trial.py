"""`eights doctor --channel`: show a sample game on Discord, as the bot would, and clear it away."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.cli.errors import CliError
from bot.tables import lobby
from bot.tables.change import Change
from bot.tables.clock import Clock
from bot.tables.place import Place
from bot.tables.table import Seat, Setup, Table
from bot.tables.view import TableView, table_view
from bot.ui import components as ui
from bot.ui.art.faces import Faces
from bot.ui.i18n import words_in
from bot.ui.invite import PERMISSIONS, invite_link
from bot.ui.screens.hand import NO_FOCUS, hand_screen
from bot.ui.screens.table import table_screen
from engine.view import PlayerView, player_view

Channel = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread


@contextmanager
def _asking(what: str, advice: str = "") -> Iterator[None]:
    """Turn a refusal into Discord's own words for it."""
    try:
        yield
    except discord.HTTPException as error:
        if error.status == 429 or error.status >= 500:
            raise  # an outage or a block, which is explained as it is at any start
        said = f"{error.text} (status {error.status}, code {error.code})"
        raise CliError(f"Discord refused to {what}: {said}\n{advice}".strip()) from None


class Trial:
    """Each step returns what it found, or raises CliError."""

    _channel: Channel

    def __init__(self, client: discord.Client, channel_id: int, faces: Faces) -> None:
        self._client, self._channel_id, self._faces = client, channel_id, faces
        self._allowed = discord.Permissions.none()
        self._made: list[discord.Message | discord.Thread] = []

    async def find_channel(self) -> str:
        client = self._client
        assert client.user
        assert client.application_id
        advice = (
            "Check the id, and that the bot may view the channel. If it is not in the server, "
            f"invite it with\n{invite_link(client.application_id)}"
        )
        with _asking("show the channel", advice):
            channel = await client.fetch_channel(self._channel_id)
            if not isinstance(channel, Channel):
                raise CliError("Give the id of a server's text channel, thread or forum post.")
            guild = await client.fetch_guild(channel.guild.id)
            member = await guild.fetch_member(client.user.id)
            # A thread has its parent's permissions, and only this guild object knows the roles.
            parent_id = channel.parent_id if isinstance(channel, discord.Thread) else channel.id
            self._allowed = (await guild.fetch_channel(parent_id)).permissions_for(member)
        self._channel = channel
        return f"#{channel.name} in {guild.name}"

    async def check_permissions(self) -> str:
        channel = self._channel
        place = Place(channel.guild.id, channel.id, isinstance(channel, discord.Thread))
        needed = place.permissions_to_post
        if missing := [name for name in needed if not getattr(self._allowed, name)]:
            raise CliError(f"Allow the bot {_titled(missing)} in this channel.")
        return f"The bot has {_titled([*needed])}."

    async def show_table(self) -> str:
        await self._post_and_edit(self._channel)
        look = "card art" if self._faces.has_art else "cards as text"
        return f"A lobby was posted, and edited into a table with {look}."

    async def show_hand(self) -> str:
        table, hand = self._sample(self._channel)[1:]
        screen = hand_screen(
            table, hand, words_in("en"), self._faces, NO_FOCUS, pick_out=True, league=()
        )
        with _asking("post a hand"):
            self._made.append(await self._channel.send(**ui.fields(screen)))
        return "A sample hand was posted."

    async def check_threads(self) -> str:
        channel, allowed = self._channel, self._allowed
        if isinstance(channel, discord.Thread):
            return "This is a thread, so the table above was tried in one."
        if not isinstance(channel, discord.TextChannel):
            return "This kind of channel has none."
        wanted = [name for name, is_asked in PERMISSIONS if is_asked and "thread" in name]
        if missing := [name for name in wanted if not getattr(allowed, name)]:
            raise CliError(f"For games in this channel's threads, allow {_titled(missing)}.")
        if not (allowed.create_public_threads and allowed.manage_threads):  # to delete it again
            return f"The bot has {_titled(wanted)}. To try one, give --channel a thread's id."
        with _asking("start a thread"):
            thread = await channel.create_thread(
                name="Crazy Eights check", type=discord.ChannelType.public_thread
            )
        self._made.append(thread)
        await self._post_and_edit(thread)
        return "A thread was started, and a table posted and edited in it."

    async def clean_up(self) -> str:
        refusals = []
        for made in reversed(self._made):
            try:
                with _asking(f"delete {made.jump_url}"):
                    await made.delete()
            except CliError as error:
                refusals.append(str(error))
        if refusals:
            raise CliError("\n".join(refusals))
        return "All that was posted has been deleted." if self._made else "Nothing was posted."

    async def _post_and_edit(self, channel: Channel) -> None:
        waiting, dealt = (
            table_screen(table, words_in("en"), self._faces, ())
            for table in self._sample(channel)[:2]
        )
        with _asking("post a lobby"):
            self._made.append(message := await channel.send(**ui.fields(waiting)))
        with _asking("edit the lobby into a table"):
            await message.edit(**ui.fields(dealt))

    def _sample(self, channel: Channel) -> tuple[TableView, TableView, PlayerView]:
        """A table before and after its deal, and a hand at it. It is never saved."""
        clock, seats = Clock(time.time), (Seat("Player 1", 1), Seat("Player 2", 2))
        table_id = discord.utils.time_snowflake(discord.utils.utcnow())
        waiting = Table(1, table_id, channel.guild.id, channel.id, "en", 1, Setup(), seats)
        lobby.deal(change := Change(waiting, clock.now()), 1, "sample", None)
        hand = player_view(change.match, change.match.round.turn)
        return table_view(waiting, clock), table_view(change.table, clock), hand


def _titled(permissions: list[str]) -> str:
    return " and ".join(name.replace("_", " ").title() for name in permissions)
