"""What the stand-in remembers: people, servers, channels and each message as it now stands."""

import asyncio
import time
from dataclasses import dataclass, field
from itertools import count

import discord
import orjson

from tests.standin.switches import Switches

EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
TEXT_CHANNEL, PUBLIC_THREAD, PRIVATE_THREAD = 0, 11, 12
MEMBER = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    use_application_commands=True,
).value
WITHOUT_BOT = discord.Permissions(embed_links=True, attach_files=True, mention_everyone=True).value
MODERATOR = discord.Permissions.all().value

_serial = count()


def snowflake():
    milliseconds = int(time.time() * 1000) - discord.utils.DISCORD_EPOCH
    return milliseconds << 22 | next(_serial) % (1 << 22)


def seconds_at(flake):
    return ((flake >> 22) + discord.utils.DISCORD_EPOCH) / 1000


def walk(components):
    """Every component of a message, nested ones included."""
    for component in components:
        yield component
        if "components" in component:
            yield from walk(component["components"])
        if "accessory" in component:
            yield component["accessory"]


class Refusal(Exception):
    """One of Discord's error replies."""

    def __init__(self, status, code, message, headers=None, **details):
        self.status, self.headers = status, headers
        self.body = {"code": code, "message": message, **details}


@dataclass(slots=True, eq=False)
class Guild:
    id: int = field(default_factory=snowflake)
    channels: list = field(default_factory=list, repr=False)
    # False where Add App installed the commands alone.
    has_bot: bool = True


@dataclass(slots=True, eq=False)
class Channel:
    """A server's text channel, a thread in `parent`, or the DM with `person`."""

    guild: Guild | None = None
    person: "Person | None" = None
    app_permissions: int = MEMBER
    id: int = field(default_factory=snowflake)
    # By id, ephemeral ones included, with the most recently changed last.
    messages: dict = field(default_factory=dict, repr=False)
    parent: "Channel | None" = None
    type: int = TEXT_CHANNEL
    name: str = "cards"
    # Those whom the bot has added to a thread.
    members: set = field(default_factory=set, repr=False)

    @property
    def bot_permissions(self):
        return WITHOUT_BOT if self.guild and not self.guild.has_bot else self.app_permissions

    def seen_by(self, person):
        return [message for message in self.messages.values() if message.owner in (None, person)]


@dataclass(slots=True, eq=False)
class Person:
    name: str
    permissions: int = MEMBER
    locale: str = "en-US"
    accepts_dms: bool = True
    id: int = field(default_factory=snowflake)
    dm: Channel = field(init=False, repr=False)

    def __post_init__(self):
        self.dm = Channel(person=self)


@dataclass(slots=True, eq=False)
class Message:
    channel: Channel
    # The only one who sees it, if it is ephemeral or a DM.
    owner: Person | None = None
    # The interaction that posted it, if one did.
    token: tuple | None = None
    # Who wrote it, unless the bot did.
    author: Person | None = None
    id: int = field(default_factory=snowflake)
    content: str = ""
    flags: int = 0
    # Kept as JSON: compact, quick to send, and no work for the garbage collector.
    layout: bytes = b"[]"
    embeds: tuple = ()
    files: tuple = ()
    edits: int = 0
    deleted: bool = False

    @property
    def ephemeral(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def components(self):
        return list(walk(orjson.loads(self.layout)))

    @property
    def text(self):
        parts = [self.content, *(component.get("content") for component in self.components)]
        return "\n".join(filter(None, parts))

    @property
    def controls(self):
        """The buttons and selects that can be used, as Discord's JSON."""
        return [
            each for each in self.components if "custom_id" in each and not each.get("disabled")
        ]

    def control(self, name):
        """The first control with `name` in its label or placeholder, or as its id."""
        for each in self.controls:
            if name == each["custom_id"] or name in (
                each.get("label") or each.get("placeholder", "")
            ):
                return each
        raise LookupError(f"No control {name!r} among {self.controls}")

    def write(self, body):
        """Take the fields that a request names, and keep the rest."""
        # An edit cannot change who sees the message, nor take it back from Components V2.
        self.flags = self.flags & ~LOADING | (body.get("flags") or 0) & ~EPHEMERAL
        if "content" in body:
            self.content = body["content"] or ""
        if "embeds" in body:
            self.embeds = tuple(body["embeds"] or ())
        if "attachments" in body:
            self.files = tuple(each.get("filename") for each in body["attachments"] or ())
        if "components" in body:
            components = body["components"] or []
            for number, component in enumerate(walk(components), 1):
                component.setdefault("id", number)
            # Copied, because orjson's result holds on to a buffer several times its length.
            self.layout = bytes(memoryview(orjson.dumps(components)))


class World:
    def __init__(self, history):
        self.history = history
        self.guilds, self.channels, self.people = {}, {}, {}
        self.watchers = []
        self.switches = Switches()
        # Clear while the network is silent.
        self.network = asyncio.Event()
        self.network.set()

    def add(self, channel):
        channel.guild.channels.append(channel)
        self.guilds[channel.guild.id], self.channels[channel.id] = channel.guild, channel
        return channel

    def refuse_gallery_upload(self, body):
        """Discord takes one in a new message or a first answer only."""
        if self.switches.refuses_late_content and body.get("uploads"):
            items = (
                item
                for each in walk(body.get("components") or ())
                for item in each.get("items", ())
            )
            if any(
                item["media"]["url"].removeprefix("attachment://") in body["uploads"]
                for item in items
            ):
                raise Refusal(400, 50035, "Invalid Form Body")

    def post(self, channel, body, owner=None, flags=0, token=None, author=None):
        message = Message(channel, owner or channel.person, token, author)
        message.write(body)
        message.flags |= flags | (EPHEMERAL if owner else 0)
        channel.messages[message.id] = message
        if len(channel.messages) > self.history:
            del channel.messages[next(iter(channel.messages))]
        return self._announce(message)

    def edit(self, message, body):
        message.write(body)
        message.edits += 1
        message.channel.messages[message.id] = message.channel.messages.pop(message.id)
        return self._announce(message)

    def delete(self, message):
        del message.channel.messages[message.id]
        message.deleted = True
        self._announce(message)

    def _announce(self, message):
        for watcher in tuple(self.watchers):
            watcher(message)
        return message


def find_message(channel, message_id, viewer):
    message = channel.messages.get(int(message_id))
    if message is None or (message.ephemeral and message.owner is not viewer):
        raise Refusal(404, 10008, "Unknown Message")
    return message
