"""The organiser's private controls."""

from bot.nights.night import Night, Phase
from bot.ui import components as ui
from bot.ui.components import Accent, Screen, Style
from bot.ui.i18n import Words
from bot.ui.screens.league import parts as league
from bot.ui.screens.nights.parts import Press, action, stage_name

_MENU = 25  # options, which is Discord's limit


def controls(night: Night, words: Words, news: str | None = None) -> Screen:
    if night.phase is Phase.CLOSED:
        return league.answer(words(f"night-ended-{night.ending}"))
    is_started = night.phase is not Phase.SIGN_UP
    run = Press.RESUME if night.is_paused else Press.PAUSE if is_started else Press.START
    title = words("night-title") + (f" · {stage_name(night, words)}" if is_started else "")
    can_skip = is_started and not night.is_final
    return ui.screen(
        ui.text(f"### {title}", news),
        ui.row(
            action(words, run, night.id, style=Style.PRIMARY),
            action(words, Press.ASK_SKIP, night.id) if can_skip else None,
        ),
        ui.row(
            action(words, Press.CHOOSE, night.id) if night.active else None,
            action(words, Press.ASK_CALL_OFF, night.id, style=Style.DANGER),
        ),
        accent=Accent.BLUE,
    )


def question(night: Night, words: Words, text: str, press: Press, *arguments: int) -> Screen:
    confirm = action(words, press, night.id, *arguments, style=Style.DANGER)
    return league.question(words, text, confirm, ui.custom_id(Press.ORGANISE, night.id))


def choose_player(night: Night, words: Words) -> Screen:
    field = sorted((night.entrants[p] for p in night.active), key=lambda each: each.name.casefold())
    options = [ui.option(ui.plain(each.name) or "…", str(each.user_id)) for each in field]
    menus = []
    for start in range(0, len(options), _MENU):
        some, route = options[start : start + _MENU], ui.custom_id(Press.ASK_DROP, night.id, start)
        menus.append(ui.menu(f"{some[0].label} – {some[-1].label}", route, some))
    back = ui.button(words("league-cancel"), ui.custom_id(Press.ORGANISE, night.id))
    return ui.screen(ui.text(words("night-choose")), *menus, ui.row(back), accent=Accent.GREY)
