"""Shorthand for discord.py's views, and text that is safe to put in them.

Every view is stopped as it is made, so discord.py neither keeps it nor dispatches its presses.
Presses are routed by their ids in `routes`, which lets buttons outlive a restart.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

import discord
import orjson
from discord import ui

Component = ui.Item[Any]
Screen = ui.LayoutView
Form = ui.Modal
Emoji = discord.PartialEmoji
Option = discord.SelectOption

NO_MENTIONS = discord.AllowedMentions.none()
ROW_WIDTH = 5
MOST_TEXT = 4000


class Notice(NamedTuple):
    """A plain message. A phone's notification shows nothing of a screen."""

    content: str
    view: ui.View
    mentions: discord.AllowedMentions


Body = Screen | Notice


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


def screen(*parts: Component | None, accent: Accent = Accent.FELT) -> Screen:
    """A whole message: one container that pings nobody. Parts that are None are left out."""
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*filter(None, parts), accent_colour=int(accent)))
    view.stop()
    # Eight long names full of markup can overfill a message. It is better to lose lines than all.
    while view.content_length() > MOST_TEXT:
        texts = (part for part in view.walk_children() if isinstance(part, ui.TextDisplay))
        longest = max(texts, key=lambda part: len(part.content))
        longest.content = longest.content.rpartition("\n")[0] or "…"
    return view


def notice(line: str, *buttons: Component | None, ping: int | Iterable[int] = ()) -> Notice:
    view = ui.View(timeout=None)
    for each in filter(None, buttons):
        view.add_item(each)
    view.stop()
    users = [discord.Object(user) for user in ([ping] if isinstance(ping, int) else ping)]
    return Notice(line, view, NO_MENTIONS.merge(discord.AllowedMentions(users=users or False)))


def fields(body: Body) -> dict[str, Any]:
    """The arguments for any of discord.py's sends and edits."""
    if isinstance(body, Notice):
        return {"content": body.content, "view": body.view, "allowed_mentions": body.mentions}
    return {"view": body, "allowed_mentions": NO_MENTIONS}  # an edit would skip the client's


def digest(body: Body) -> int:
    """Equal for two messages that look the same."""
    content, view = (body.content, body.view) if isinstance(body, Notice) else ("", body)
    return hash((content, orjson.dumps(view.to_components())))


def without_buttons(view: Screen) -> Screen:
    for part in list(view.walk_children()):
        if isinstance(part, ui.ActionRow) and isinstance(part.parent, ui.Container):
            part.parent.remove_item(part)
    return view


def text(*lines: str | None) -> Component | None:
    content = "\n".join([line for line in lines if line])
    return ui.TextDisplay(content) if content else None


def beside(accessory: Component | None, words: Component | None) -> Component | None:
    """Text with a thumbnail or a button at its side."""
    return ui.Section(words, accessory=accessory) if accessory and words else words


def thumbnail(url: str, description: str) -> Component:
    return ui.Thumbnail(url, description=description)


def picture(file_name: str, description: str) -> Component:
    """A picture that is uploaded with the message."""
    item = discord.MediaGalleryItem(f"attachment://{file_name}", description=description)
    return ui.MediaGallery(item)


def divider() -> Component:
    return ui.Separator()


def custom_id(route: str, *arguments: object) -> str:
    """Ids are public and come back from the client, so they carry no secret and no authority."""
    return ":".join([route, *map(str, arguments)])


def button(
    label: str,
    id: str,
    style: Style = Style.PLAIN,
    emoji: Emoji | None = None,
    *,
    disabled: bool = False,
) -> Component:
    colour = discord.ButtonStyle(int(style))
    return ui.Button(label=label, custom_id=id, style=colour, emoji=emoji, disabled=disabled)


def link(label: str, url: str) -> Component:
    return ui.Button(label=label, url=url)


def row(*buttons: Component | None) -> Component | None:
    return ui.ActionRow(*filter(None, buttons)) if any(buttons) else None


def rows(buttons: Sequence[Component], width: int = ROW_WIDTH) -> list[Component | None]:
    return [row(*buttons[start : start + width]) for start in range(0, len(buttons), width)]


def option(label: str, value: str, description: str | None = None, chosen: bool = False) -> Option:
    return Option(label=label, value=value, description=description, default=chosen)


def menu(placeholder: str, id: str, options: Iterable[Option], **limits: Any) -> Component | None:
    return row(ui.Select(custom_id=id, placeholder=placeholder, options=list(options), **limits))


def form(title: str, id: str, *boxes: Component) -> Form:
    modal = ui.Modal(title=title, custom_id=id)
    for box in boxes:
        modal.add_item(box)
    modal.stop()
    return modal


def field(name: str, label: str, description: str, value: str, longest: int = 12) -> Component:
    box: Component = ui.TextInput(custom_id=name, default=value, max_length=longest)
    return ui.Label(text=label, description=description, component=box)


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
