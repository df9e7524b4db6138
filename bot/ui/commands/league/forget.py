"""`/eights forget-me`."""

from bot.ui import components as ui
from bot.ui.components import Style
from bot.ui.messages.showcase import take_roles
from bot.ui.request import Request
from bot.ui.routes import command, on_press
from bot.ui.screens.league import parts


@command("forget-me")
async def forget_me(request: Request) -> None:
    words = request.words
    erase = ui.button(words("forget-confirm"), "forget-me", Style.DANGER)
    await request.show(parts.question(words, words("forget-ask"), erase))


@on_press("forget-me")
async def confirm(request: Request) -> None:
    async with request.services.league.forgetting(request.user_id):
        await request.services.nights.forget(request.user_id)
        await request.publisher.forget(request.user_id)
        await request.services.daily.forget(request.user_id)
        await request.services.tutor.forget(request.user_id)
        await take_roles(request.services.transport, request.services.league, request.user_id)
    await request.update(parts.answer(request.words("forget-done")))


@on_press("league-cancel")
async def cancel(request: Request) -> None:
    await request.update(parts.answer(request.words("league-kept")))
