"""The stand-in's world in Discord's JSON."""

from base64 import b64encode
from datetime import UTC, datetime

import orjson

from tests.standin.world import MEMBER, MODERATOR, Person, seconds_at

BOT_ID = 1_300_000_000_000_000_000
TOKEN = f"{b64encode(str(BOT_ID).encode()).decode().rstrip('=')}.stand-in.not-a-real-token"
BOT = {
    "id": str(BOT_ID),
    "username": "Crazy Eights",
    "discriminator": "0008",
    "avatar": None,
    "bot": True,
}
APPLICATION = {
    "id": str(BOT_ID),
    "name": BOT["username"],
    "description": "",
    "icon": None,
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": BOT,
    "verify_key": "0" * 64,
    "flags": 0,
}
OPTION_TYPES = {str: 3, int: 4, bool: 5, Person: 6, float: 10}
# What a server has besides its tables' channels. A bot's memory grows with these.
OTHER_CHANNELS, OTHER_ROLES = 15, 10


def timestamp(flake):
    return datetime.fromtimestamp(seconds_at(flake), UTC)


def user(person):
    return {
        "id": str(person.id),
        "username": person.name.lower(),
        "global_name": person.name,
        "discriminator": "0",
        "avatar": None,
        "public_flags": 0,
    }


def member(account, permissions=None):
    return {
        "user": account,
        **({} if permissions is None else {"permissions": str(permissions)}),
        "roles": [],
        "joined_at": "2024-01-01T00:00:00+00:00",
        "nick": None,
        "deaf": False,
        "mute": False,
        "pending": False,
        "flags": 0,
    }


def channel(place):
    if place.person:
        return {"id": str(place.id), "type": 1, "recipients": [user(place.person)]}
    if place.parent:
        return _thread(place)
    allowed, denied = place.app_permissions & ~MEMBER, MEMBER & ~place.app_permissions
    overwrites = [_overwrite(BOT_ID, 1, allowed, denied)] if allowed or denied else []
    return _text_channel(place.guild, place.id, place.name, overwrites)


def _text_channel(server, channel_id, name, overwrites):
    return {
        "id": str(channel_id),
        "type": 0,
        "guild_id": str(server.id),
        "name": name,
        "topic": None,
        "position": 0,
        "parent_id": None,
        "last_message_id": None,
        "rate_limit_per_user": 0,
        "nsfw": False,
        "flags": 0,
        "permission_overwrites": overwrites,
    }


def _overwrite(target_id, kind, allowed, denied):
    return {"id": str(target_id), "type": kind, "allow": str(allowed), "deny": str(denied)}


def _thread(place):
    return {
        "id": str(place.id),
        "type": place.type,
        "guild_id": str(place.guild.id),
        "parent_id": str(place.parent.id),
        "owner_id": str(BOT_ID),
        "name": place.name,
        "message_count": len(place.messages),
        "member_count": len(place.members) + 1,
        "thread_metadata": {
            "archived": False,
            "locked": False,
            "auto_archive_duration": 1440,
            "archive_timestamp": timestamp(place.id),
        },
    }


def _role(role_id, name, position, permissions):
    return {
        "id": str(role_id),
        "name": name,
        "permissions": str(permissions),
        "position": position,
        "color": 0,
        "colors": {"primary_color": 0, "secondary_color": None, "tertiary_color": None},
        "hoist": False,
        "managed": False,
        "mentionable": False,
        "flags": 0,
    }


def _filler_id(server, number):
    """Unique to the server, and from long before anything that a test makes."""
    return server.id - (number << 52)


def bare_guild(server):
    """As REST gives it, without channels or members."""
    roles = [
        _role(_filler_id(server, n), f"Role {n}", n, MODERATOR if n == 1 else MEMBER)
        for n in range(1, OTHER_ROLES + 1)
    ]
    return {
        "id": str(server.id),
        "name": "Card room",
        "icon": None,
        "owner_id": "1",
        "preferred_locale": "en-US",
        "features": [],
        "emojis": [],
        "stickers": [],
        "roles": [_role(server.id, "@everyone", 0, MEMBER), *roles],
    }


def guild(server):
    for_a_role = [_overwrite(_filler_id(server, 1), 0, MEMBER, 0)]
    others = [
        _text_channel(
            server, _filler_id(server, OTHER_ROLES + n), f"chat-{n}", for_a_role * (n % 2)
        )
        for n in range(1, OTHER_CHANNELS + 1)
    ]
    return bare_guild(server) | {
        "unavailable": False,
        "joined_at": timestamp(server.id),
        "member_count": 50,
        "members": [member(BOT)],
        "channels": [channel(each) for each in server.channels if not each.parent] + others,
        "threads": [channel(each) for each in server.channels if each.parent],
    }


def _installation(place):
    return {"0": str(place.guild.id if place.guild else 0)}


def message(shown):
    sent = timestamp(shown.id)
    payload = {
        "id": str(shown.id),
        "channel_id": str(shown.channel.id),
        "type": 0,
        "author": user(shown.author) if shown.author else BOT,
        # Reading what people write takes a privileged intent.
        "content": "" if shown.author else shown.content,
        "components": orjson.Fragment(shown.layout),
        "embeds": shown.embeds,
        "flags": shown.flags,
        "timestamp": sent,
        "edited_timestamp": sent if shown.edits else None,
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }
    if token := shown.token:
        payload["type"] = 19 if token.clicked_id else 20  # a reply, or a command's answer
        payload["webhook_id"] = payload["application_id"] = str(BOT_ID)
        payload["interaction_metadata"] = {
            "id": str(token.id),
            "type": token.type,
            "user": user(token.person),
            "authorizing_integration_owners": _installation(shown.channel),
        }
    return payload


def message_event(shown):
    """The name and data of the event for what has just happened to a message."""
    server = shown.channel.guild
    where = {"guild_id": str(server.id)} if server else {}
    if shown.deleted:
        return "MESSAGE_DELETE", {"id": str(shown.id), "channel_id": str(shown.channel.id)} | where
    payload = message(shown) | where
    if server:
        payload["member"] = member(payload["author"])
    return "MESSAGE_UPDATE" if shown.edits else "MESSAGE_CREATE", payload


def interaction(token, kind, data, clicked):
    person, place = token.person, token.channel
    payload = {
        "id": str(token.id),
        "application_id": str(BOT_ID),
        "type": kind,
        "data": data,
        "token": str(token),
        "version": 1,
        "channel_id": str(place.id),
        "channel": channel(place),
        "locale": person.locale,
        "app_permissions": str(place.bot_permissions),
        "attachment_size_limit": 10 << 20,
        "entitlements": [],
        "context": 0 if place.guild else 1,
        "authorizing_integration_owners": _installation(place),
    }
    if place.guild:
        payload["guild_id"] = guild_id = str(place.guild.id)
        payload["guild"] = {"id": guild_id, "locale": "en-US", "features": []}
        payload["guild_locale"] = "en-US"
        payload["member"] = member(user(person), person.permissions)
    else:
        payload["user"] = user(person)
    if clicked:
        payload["message"] = message(clicked)
    return payload


def command(path, values, focused=None):
    """The data of a slash command such as "eights start", with options typed by their values."""
    options = [
        {
            "name": name,
            "type": OPTION_TYPES[type(value)],
            "value": str(value.id) if isinstance(value, Person) else value,
            **({"focused": True} if name == focused else {}),
        }
        for name, value in values.items()
    ]
    root, *branches = path.split()
    # From the inside out: a subcommand (type 1), then its group (type 2).
    for kind, name in enumerate(reversed(branches), 1):
        options = [{"name": name, "type": kind, "options": options}]
    people = [value for value in values.values() if isinstance(value, Person)]
    resolved = {
        "users": {str(each.id): user(each) for each in people},
        "members": {str(each.id): member(user(each), each.permissions) for each in people},
    }
    return {
        "id": str(BOT_ID + 1),
        "name": root,
        "type": 1,
        "options": options,
        "resolved": resolved,
    }
