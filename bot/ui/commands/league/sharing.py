"""Share: posting a private screen to the channel."""

from bot.league.refusals import LeagueRefusal
from bot.refusal import Refused
from bot.ui.commands.league.seasons import with_files
from bot.ui.components import Screen
from bot.ui.delivery.reply import Files
from bot.ui.request import Request
from bot.ui.screens.league import parts


def require_may_post(request: Request) -> None:
    """A share goes out on the press's token, so the bot needs no permission. The member does."""
    held = request.interaction.permissions
    if not (held.administrator or all(getattr(held, p) for p in request.place.permissions_to_post)):
        raise Refused(LeagueRefusal.CANNOT_SHARE)


async def share(request: Request, body: Screen, files: Files | None = None) -> None:
    require_may_post(request)
    await request.defer()
    post = request.interaction.followup.send(**with_files(body, files))
    await request.services.transport.request(post)
    await request.update(parts.answer(request.words("league-shared")))
