"""Code from discord.py's manual works beside ours."""

import discord

from tests.harness import said


class Confirm(discord.ui.View):
    @discord.ui.button(label="Confirm", custom_id="manual:confirm")
    async def confirm(self, interaction, button):
        await interaction.response.edit_message(content=f"{interaction.message.content} Yes.")


async def test_a_stock_command_and_view_work_beside_the_game(world, ann, ben):
    @world.bot.tree.command()
    async def ask(interaction: discord.Interaction):
        await interaction.response.send_message(f"In {interaction.channel.name}?", view=Confirm())

    with world.env._bot_scope():
        await world.bot.tree.sync()
    await world.deal([ann, ben])
    question = (await ann.member.slash(world.channel, "ask")).response
    pressed = await ann.press(question, "Confirm")
    await world.wait(3)
    assert (question.content, said(pressed)) == ("In cards? Yes.", "")
    await world.play_round()


async def test_the_library_keeps_none_of_our_views(world, ann, ben):
    await world.deal([ann, ben])
    await ann.slash("hand")
    assert not world.bot.persistent_views
