"""A tiny discord.py client that uses each part of the stand-in."""

import asyncio
import os
from io import BytesIO

import discord
from discord import app_commands, ui

from bot.ui.art.cards import draw
from bot.ui.art.catalogue import Picture
from engine.cards import DECK

group = app_commands.Group(name="count", description="Count")


class Add(ui.DynamicItem[ui.Button], template=r"add:(\d+)"):
    def __init__(self, total):
        super().__init__(ui.Button(label="Add", custom_id=f"add:{total}"))
        self.total = total

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(int(match[1]))

    async def callback(self, interaction):
        await interaction.response.edit_message(view=screen(self.total + 1))


def screen(total):
    jump = ui.Select(custom_id="jump", options=[discord.SelectOption(label="50")])
    view = ui.LayoutView().add_item(
        ui.Container(ui.Section(f"Total {total}", accessory=Add(total)), ui.ActionRow(jump))
    )
    view.stop()
    return view


@group.command()
async def here(interaction, start: int, private: bool = False):
    await interaction.response.send_message(view=screen(start), ephemeral=private)


@group.command()
async def dm(interaction, to: discord.Member, word: str):
    await interaction.response.defer(ephemeral=True)
    await to.send(view=screen(0))
    await interaction.followup.send(word, file=discord.File(BytesIO(b"1"), "total.csv"))
    extra = await interaction.followup.send("Extra", wait=True)
    await extra.delete()
    await interaction.edit_original_response(content=f"{word} {to.display_name}")


@dm.autocomplete("word")
async def words(interaction, typed):
    return [app_commands.Choice(name=typed + "llo", value=typed)]


@group.command()
async def post(interaction, nonces: str):
    await interaction.response.send_message("Posting")
    for nonce in nonces.split():
        message = await interaction.channel.send(nonce, nonce=nonce)
    await message.edit(content="Last")


@group.command()
async def clumsy(interaction, delay: float):
    await asyncio.sleep(delay)
    # Two views of one interaction, so that the library does not catch the second answer itself.
    for response in interaction.response, discord.InteractionResponse(interaction):
        try:
            await response.send_message("Answer")
        except discord.HTTPException as error:
            await interaction.channel.send(str(error.code))
            return


class Counter(discord.AutoShardedClient):
    async def setup_hook(self):
        self.add_dynamic_items(Add)
        tree = app_commands.CommandTree(self)
        tree.add_command(group)
        if not await tree.fetch_commands():
            await tree.sync()
        for emoji in await self.fetch_application_emojis():
            await emoji.delete()
        await self.create_application_emoji(name="card_back", image=draw(Picture(DECK[0])))

    async def on_interaction(self, interaction):
        if interaction.data.get("custom_id") == "jump":
            await interaction.response.defer()
            await interaction.edit_original_response(
                view=screen(int(interaction.data["values"][0]))
            )


def main():
    Counter(intents=discord.Intents(guilds=True)).run(os.environ["DISCORD_TOKEN"])
