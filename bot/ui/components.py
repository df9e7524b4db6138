"""Discord's message components as plain data, and text that is safe to put in them.

discord.py's views cost more to build than a whole move does, and it keeps them in memory.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any

Json = dict[str, Any]
Component = Screen = Notice = Form = Emoji = Json

COMPONENTS_V2 = 1 << 15
NO_MENTIONS: Json = {"parse": []}
ROW_WIDTH = 5
MOST_TEXT = 4000


class Style(IntEnum):
    PRIMARY = 1
    PLAIN = 2
    GOOD = 3
    DANGER = 4


class Accent(IntEnum):
    FELT = 0x1F8B4C
    GOLD = 0xF1C40F
    GREY = 0x80848E
    BLUE = 0x5865F2


def screen(*parts: Json | None, accent: Accent = Accent.FELT) -> Json:
    """A whole message: one container that pings nobody. Parts that are None are left out."""
    components = [part for part in parts if part]
    _fit(components)
    return {
        "flags": COMPONENTS_V2,
        "allowed_mentions": NO_MENTIONS,
        "components": [{"type": 17, "accent_color": int(accent), "components": components}],
    }


def _fit(components: list[Json]) -> None:
    """Eight long names full of markup can overfill a message. Better to lose lines than all."""
    inner = [part["components"][0] if part["type"] == 9 else part for part in components]
    texts = [part for part in inner if part["type"] == 10]
    while sum([len(part["content"]) for part in texts]) > MOST_TEXT:
        longest = max(texts, key=lambda part: len(part["content"]))
        longest["content"] = longest["content"].rpartition("\n")[0] or "…"


def without_buttons(body: Json) -> Json:
    (container,) = body["components"]
    parts = [part for part in container["components"] if part["type"] != 1]
    return body | {"components": [container | {"components": parts}]}


def text(*lines: str | None) -> Json | None:
    content = "\n".join([line for line in lines if line])
    return {"type": 10, "content": content} if content else None


def beside(accessory: Json | None, words: Json | None) -> Json | None:
    """Text with a thumbnail or a button at its side."""
    if not (accessory and words):
        return words
    return {"type": 9, "components": [words], "accessory": accessory}


def thumbnail(url: str, description: str) -> Json:
    return {"type": 11, "media": {"url": url}, "description": description}


def divider() -> Json:
    return {"type": 14}


def custom_id(route: str, *arguments: object) -> str:
    """Ids are public and come back from the client, so they carry no secret and no authority."""
    return ":".join([route, *map(str, arguments)])


def picture(file_name: str, description: str) -> Json:
    """A picture that is uploaded with the message."""
    item = {"media": {"url": f"attachment://{file_name}"}, "description": description}
    return {"type": 12, "items": [item]}


def notice(line: str, *buttons: Json | None, ping: int | None = None) -> Json:
    """Plain text, because a phone's notification shows nothing of a container."""
    mentions = {"parse": [], "users": [str(ping)]} if ping else NO_MENTIONS
    rows = [part for part in [row(*buttons)] if part]
    return {"content": line, "allowed_mentions": mentions, "components": rows}


def button(
    label: str,
    id: str,
    style: Style = Style.PLAIN,
    emoji: Json | None = None,
    *,
    disabled: bool = False,
) -> Json:
    made: Json = {"type": 2, "style": int(style), "label": label, "custom_id": id}
    if disabled:
        made["disabled"] = True
    if emoji:
        made["emoji"] = emoji
    return made


def link(label: str, url: str) -> Json:
    return {"type": 2, "style": 5, "label": label, "url": url}


def row(*buttons: Json | None) -> Json | None:
    present = [button for button in buttons if button]
    return {"type": 1, "components": present} if present else None


def rows(buttons: Sequence[Json], width: int = ROW_WIDTH) -> list[Json | None]:
    return [row(*buttons[start : start + width]) for start in range(0, len(buttons), width)]


def option(label: str, value: str, description: str | None = None, chosen: bool = False) -> Json:
    return {"label": label, "value": value, "description": description, "default": chosen}


def menu(placeholder: str, id: str, options: Iterable[Json], **limits: int) -> Json | None:
    select = {"type": 3, "custom_id": id, "placeholder": placeholder, "options": list(options)}
    return row(select | limits)


def form(title: str, id: str, *fields: Json) -> Json:
    return {"title": title, "custom_id": id, "components": list(fields)}


def field(name: str, label: str, description: str, value: str) -> Json:
    box = {"type": 4, "custom_id": name, "style": 1, "value": value, "max_length": 12}
    return {"type": 18, "label": label, "description": description, "component": box}


def small(line: str) -> str:
    return f"-# {line}"


def unbroken(phrase: str) -> str:
    """Have a narrow screen wrap around the phrase, not inside it."""
    return phrase.replace(" ", "\N{NO-BREAK SPACE}")


def relative_time(unix_time: float) -> str:
    return f"<t:{unix_time:.0f}:R>"


_MARKUP = re.compile(r"[\\`*_~|<>\[\]()#+\-.:@&]")
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def plain(name: str) -> str:
    """A name for a label, where markup is not read but the direction of text can still leak."""
    name = _CONTROLS.sub("", name).strip()
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        return f"\u2068{name}\u2069"
    return name


@lru_cache(maxsize=8192)
def escaped(name: str) -> str:
    """A name for a message: it shows as typed and disturbs nothing around it."""
    return _MARKUP.sub(r"\\\g<0>", plain(name))
