"""`/eights forget-me`."""

from bot.ui import components as ui
from bot.ui.components import Accent, Style
from bot.ui.request import Request
from bot.ui.routes import command, on_press


@command("forget-me")
async def forget_me(request: Request) -> None:
    words = request.words
    buttons = ui.row(
        ui.button(words("forget-confirm"), "forget-me", Style.DANGER),
        ui.button(words("league-cancel"), "league-cancel"),
    )
    await request.show(ui.screen(ui.text(words("forget-ask")), buttons, accent=Accent.GREY))


@on_press("forget-me")
async def confirm(request: Request) -> None:
    # Tables go first, or a round that ended in between would name the person again.
    await request.publisher.forget(request.user_id)
    await request.services.league.forget(request.user_id)
    await request.update(ui.screen(ui.text(request.words("forget-done")), accent=Accent.GREY))


@on_press("league-cancel")
async def cancel(request: Request) -> None:
    await request.update(ui.screen(ui.text(request.words("league-kept")), accent=Accent.GREY))
