"""The floor: stock discord.py making a move's three calls, with no game and no database.

Its argument is a file with three layouts, from which it builds three views for each click.
"""

import json
import os
import sys
from pathlib import Path

import discord
from discord import ComponentType, ui

HOLD = "hold"  # a press that only leaves its token


class Floor(discord.Client):
    def __init__(self, layouts):
        super().__init__(intents=discord.Intents(guilds=True), max_messages=None)
        self.layouts = layouts
        self.webhooks = {}  # by message: that of the last press on it

    async def on_interaction(self, interaction):
        self.webhooks[interaction.message.id] = interaction.followup
        if interaction.data["custom_id"] == HOLD:
            await interaction.response.defer()
            return
        waiting, table, on_turn = self.layouts
        hand_id, table_id, channel_id = map(int, interaction.data["custom_id"].split())
        await interaction.response.edit_message(view=build_view(waiting))
        await self.webhooks[hand_id].edit_message(hand_id, view=build_view(on_turn))
        if channel_id:
            message = self.get_partial_messageable(channel_id).get_partial_message(table_id)
            await message.edit(view=build_view(table))
        else:
            await self.webhooks[table_id].edit_message(table_id, view=build_view(table))


def build_view(layout):
    view = ui.LayoutView(timeout=None)
    for part in layout:
        view.add_item(_build(part))
    view.stop()  # so that the library does not keep a copy for each message
    return view


def _build(part):
    children = map(_build, part.get("components", ()))
    match ComponentType(part["type"]):
        case ComponentType.text_display:
            return ui.TextDisplay(part["content"])
        case ComponentType.button:
            return ui.Button(
                style=discord.ButtonStyle(part["style"]),
                label=part.get("label"),
                custom_id=part.get("custom_id"),
                url=part.get("url"),
                emoji=part.get("emoji") and discord.PartialEmoji.from_dict(part["emoji"]),
            )
        case ComponentType.action_row:
            return ui.ActionRow(*children)
        case ComponentType.container:
            return ui.Container(*children, accent_colour=part.get("accent_color"))
        case ComponentType.section:
            return ui.Section(*children, accessory=_build(part["accessory"]))
        case ComponentType.thumbnail:
            return ui.Thumbnail(part["media"]["url"], description=part.get("description"))
        case ComponentType.separator:
            return ui.Separator()
        case other:
            raise NotImplementedError(f"The floor cannot build a {other.name}")


def main():
    Floor(json.loads(Path(sys.argv[1]).read_bytes())).run(os.environ["DISCORD_TOKEN"])
