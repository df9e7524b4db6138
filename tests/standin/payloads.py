"""The stand-in's world in Discord's JSON."""

from base64 import b64encode
from datetime import UTC, datetime

import orjson

from tests.standin.world import MEMBER, Person, seconds_at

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


def member(account, permissions):
    return {
        "user": account,
        "permissions": str(permissions),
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
    return {
        "id": str(place.id),
        "type": 0,
        "guild_id": str(place.guild.id),
        "name": "cards",
        "position": 0,
        "parent_id": None,
        "nsfw": False,
        "permission_overwrites": [],
    }


def guild(server):
    return {
        "id": str(server.id),
        "name": "Card room",
        "unavailable": False,
        "owner_id": "1",
        "preferred_locale": "en-US",
        "member_count": 50,
        "roles": [{"id": str(server.id), "name": "@everyone", "permissions": str(MEMBER)}],
        "members": [member(BOT, MEMBER)],
        "channels": [channel(each) for each in server.channels],
    }


def message(shown):
    sent = timestamp(shown.id)
    return {
        "id": str(shown.id),
        "channel_id": str(shown.channel.id),
        "type": 0,
        "author": BOT,
        "content": shown.content,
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
        "app_permissions": str(place.app_permissions),
        "attachment_size_limit": 10 << 20,
        "entitlements": [],
        "context": 0 if place.guild else 1,
        "authorizing_integration_owners": {"0": str(place.guild.id if place.guild else 0)},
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
