"""`/eights-admin standings` and `role`: what the league shows to the whole server."""

import discord

from bot.league.refusals import LeagueRefusal
from bot.refusal import Refused
from bot.storage.league import showcase
from bot.storage.league.showcase import ChampionRole, LiveBoard
from bot.ui.commands.league.admin import admin_of
from bot.ui.components import Accent
from bot.ui.invite import PERMISSIONS
from bot.ui.messages.showcase import EDIT_EVERY
from bot.ui.request import Request
from bot.ui.routes import ADMIN, command

_TOO_MANY_ROLES = 30005


@command("standings", ADMIN)
async def standings(request: Request, enabled: bool) -> None:
    admin, board = admin_of(request), None
    if enabled:
        request.require_posting()
        where = request.require_guild(), request.place.channel_id, request.words.language
        board = LiveBoard(*where, edited=request.tables.clock.wall() - EDIT_EVERY)
    await admin.set_live_board(board)
    await request.say(request.words("live-on" if enabled else "live-off"))


@command("role", ADMIN)
async def role(request: Request, enabled: bool) -> None:
    admin, guild_id = admin_of(request), request.require_guild()
    known = await showcase.role(request.services.database, guild_id)
    if enabled:
        given = await _usable_role(request, known)
        await admin.set_role(ChampionRole(guild_id, given.id, enabled=True))
        await request.say(request.words("champion-role-on", role=given.mention))
        return
    if known:
        await admin.set_role(known._replace(enabled=False))
    await request.say(request.words("champion-role-off"))


async def _usable_role(request: Request, known: ChampionRole | None) -> discord.Role:
    """The one made earlier, if it is still there. Admins may have renamed it."""
    interaction = request.interaction
    guild = interaction.client.get_guild(request.guild_id)
    if guild is None or not guild.me.guild_permissions.manage_roles:
        wanted = PERMISSIONS | discord.Permissions(manage_roles=True)
        server = discord.Object(request.require_guild())
        link = discord.utils.oauth_url(interaction.application_id, permissions=wanted, guild=server)
        raise Refused(LeagueRefusal.ROLE_NOT_ALLOWED, link=link)
    made: discord.Role | None = known and guild.get_role(known.role_id)
    if made and not made.is_assignable():
        raise Refused(LeagueRefusal.ROLE_TOO_HIGH, role=made.mention)
    return made or await _new_role(request, guild)


async def _new_role(request: Request, guild: discord.Guild) -> discord.Role:
    name, nothing = request.words("champion-role-name"), discord.Permissions.none()
    try:
        making = guild.create_role(name=name, permissions=nothing, colour=int(Accent.GOLD))
        return await request.services.transport.request(making)
    except discord.HTTPException as error:
        if isinstance(error, discord.Forbidden) or error.code == _TOO_MANY_ROLES:
            raise Refused(LeagueRefusal.ROLE_NOT_MADE) from None
        raise
