"""The floor: discord.py's public API making three calls a click, with no game and no database.

Its arguments name three messages. It copies their views once, so a click builds nothing.
"""

import os
import sys

import discord


class Floor(discord.Client):
    async def setup_hook(self):
        self.views = []
        for address in sys.argv[1:]:
            view = discord.ui.LayoutView.from_message(await self._message(address).fetch())
            view.stop()  # so that the library does not keep a copy for each message
            self.views.append(view)

    async def on_interaction(self, interaction):
        waiting, table, on_turn = self.views
        table_address, hand_address = interaction.data["custom_id"].split()
        await interaction.response.edit_message(view=waiting)
        await self._message(hand_address).edit(view=on_turn)
        await self._message(table_address).edit(view=table)

    def _message(self, address):
        channel, message = map(int, address.split("/"))
        return self.get_partial_messageable(channel).get_partial_message(message)


def main():
    floor = Floor(intents=discord.Intents(guilds=True), max_messages=None)
    floor.run(os.environ["DISCORD_TOKEN"])
