"""The buttons of a night that anyone may press."""

from bot.nights import entries
from bot.nights.change import NightRefusal
from bot.nights.night import Entrant, Night, Phase
from bot.refusal import Refused
from bot.tables.names import distinct_name
from bot.tables.table import Seat
from bot.ui.components import Style
from bot.ui.request import Request
from bot.ui.routes import on_press
from bot.ui.screens.league import parts as league
from bot.ui.screens.nights import notices
from bot.ui.screens.nights.parts import Press, action


async def night_by_id(request: Request, night_id: int) -> Night:
    night = await request.services.nights.get(night_id)
    if night.guild_id != request.guild_id:
        raise Refused(NightRefusal.NO_NIGHT)
    return night


async def _to_look_at(request: Request, night_id: int) -> Night:
    """An entrant may also look from their hand, wherever that is. Changing it takes its server."""
    night = await request.services.nights.get(night_id)
    return (
        night if night.find(request.user_id) is not None else await night_by_id(request, night_id)
    )


@on_press(Press.JOIN)
async def join(request: Request, night_id: int) -> None:
    night = await night_by_id(request, night_id)
    user, words = request.interaction.user, request.words
    excluded = await request.services.league.is_excluded(night.guild_id, user.id)
    async with request.services.nights.changing(night_id) as change:
        others = [Seat(entrant.name) for entrant in change.night.entrants]
        name = distinct_name(user.display_name, user.name, others)
        given_name = "" if name == user.display_name else user.display_name
        entrant = Entrant(name, user.id, words.language, given_name=given_name, excluded=excluded)
        entries.join(change, entrant, request.tables.fingerprint(user.id))
    is_late = change.night.phase is not Phase.SIGN_UP
    await request.say(words("night-joined-late" if is_late else "night-joined"))


@on_press(Press.LEAVE)
async def leave(request: Request, night_id: int) -> None:
    """Leaving a table in play loses its match, so that asks first."""
    night, words = await night_by_id(request, night_id), request.words
    if _is_at_table(night, request.user_id) and not request.is_on_ephemeral_message:
        confirm = action(words, Press.LEAVE, night_id, style=Style.DANGER)
        await request.show(league.question(words, words("night-ask-leave"), confirm))
        return
    await request.services.nights.change(night_id, entries.leave, request.user_id)
    await request.show_in_place(league.answer(words("night-left")))


@on_press(Press.MY_TABLE)
@on_press(Press.WHAT_NEXT)
async def my_table(request: Request, night_id: int) -> None:
    night = await _to_look_at(request, night_id)
    if night.phase is Phase.CLOSED:
        await request.say(request.words(f"night-ended-{night.ending}"))
    elif (player := night.find(request.user_id)) is None:
        raise Refused(NightRefusal.NOT_IN)
    else:
        await request.show(notices.my_table(night, player, request.words))


@on_press(Press.STANDINGS)
async def standings(request: Request, night_id: int) -> None:
    night = await _to_look_at(request, night_id)
    viewer = night.find(request.user_id)
    await request.show(notices.standings_screen(night, request.words, viewer, None))


@on_press(Press.PAGE)
async def turn_page(request: Request, night_id: int, page: int) -> None:
    night = await _to_look_at(request, night_id)
    viewer = night.find(request.user_id)
    await request.update(notices.standings_screen(night, request.words, viewer, page))


def _is_at_table(night: Night, user_id: int) -> bool:
    player = night.find(user_id)
    is_awaited = player is not None and night.table_awaiting(player) is not None
    return is_awaited and night.phase is Phase.PLAYING
