"""`/eights forget-me`."""

from bot.ui import kit
from bot.ui.kit import Accent, Style
from bot.ui.request import Request
from bot.ui.routes import command, on_press


@command("forget-me")
async def forget_me(request: Request) -> None:
    words = request.words
    buttons = kit.row(
        kit.button(words("forget-confirm"), "forget-me", Style.DANGER),
        kit.button(words("league-cancel"), "league-cancel"),
    )
    await request.show(kit.screen(kit.text(words("forget-ask")), buttons, accent=Accent.GREY))


@on_press("forget-me")
async def confirm(request: Request) -> None:
    # Tables go first, or a round that ended in between would name the person again.
    await request.publisher.forget(request.user_id)
    await request.services.league.forget(request.user_id)
    await request.update(kit.screen(kit.text(request.words("forget-done")), accent=Accent.GREY))


@on_press("league-cancel")
async def cancel(request: Request) -> None:
    await request.update(kit.screen(kit.text(request.words("league-kept")), accent=Accent.GREY))
