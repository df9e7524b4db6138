"""The link that adds the bot to a server."""

import discord

# Uploads ride on an interaction's token, which needs no permission.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True
)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)
