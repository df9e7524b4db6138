"""The questions that `/eights start` may ask first, and the list of someone's games."""

from collections.abc import Sequence

from bot.tables.table import Stage
from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Screen, Style
from bot.ui.i18n import Words
from bot.ui.screens import rules
from bot.ui.screens.league.parts import answer
from bot.ui.screens.parts import Press, action, listed, name_of
from engine.players.cast import Character

PICK_UP, NEW_GAME, OPPONENTS, THREAD, GAMES = "pick-up", "new-game", "opponents", "thread", "games"
GAMES_A_PAGE = 8


def opponents_screen(code: str, summary: str, words: Words) -> Screen:
    """One press deals against one of them, or all. The menu is for any two."""

    def against(label: str, *cast: Character) -> Component:
        return ui.button(label, ui.custom_id(OPPONENTS, ".".join([code, *cast])), Style.PRIMARY)

    abouts = {each: words(f"opponent-{each.lower()}") for each in Character}
    options = [ui.option(f"{each} 🤖", each, about) for each, about in abouts.items()]
    id = ui.custom_id(OPPONENTS, code)
    return ui.screen(
        ui.text(f"### {words('opponents-title')}", ui.small(summary)),
        ui.text(*(f"**{each}** 🤖\n{ui.small(about)}" for each, about in abouts.items())),
        ui.row(*(against(each, each) for each in Character)),
        ui.row(against(words("button-all-three"), *Character)),
        ui.menu(words("choose-opponents"), id, options, max_values=len(options)),
    )


def saved_game_screen(
    table: TableView, user_id: int, code: str, guests: Sequence[int], words: Words
) -> Screen:
    return ui.screen(
        ui.text(f"### {words('saved-title')}", *_described(table, user_id, words)),
        ui.text(ui.small(words("saved-kept")), _guests(guests, words)),
        ui.row(
            ui.button(words("button-resume"), ui.custom_id(PICK_UP, table.id), Style.PRIMARY),
            ui.button(words("button-new-game"), ui.custom_id(NEW_GAME, code)),
        ),
    )


def busy_screen(url: str, code: str | None, guests: Sequence[int], words: Words) -> Screen:
    """With the code of a plan, it offers a thread."""
    thread = ui.button(words("button-thread"), ui.custom_id(THREAD, code), Style.PRIMARY)
    return ui.screen(
        ui.text(words("busy-offer" if code else "refused-channel-busy")),
        ui.text(_guests(guests, words)) if code else None,
        ui.row(thread if code else None, ui.link(words("button-go-to-table"), url)),
        accent=Accent.GREY,
    )


def games_screen(tables: Sequence[TableView], user_id: int, page: int, words: Words) -> Screen:
    if not tables:
        return answer(words("games-none"))
    pages = -(-len(tables) // GAMES_A_PAGE)
    page %= pages
    ordered = sorted(tables, key=lambda table: not _is_their_turn(table, user_id))
    shown = ordered[page * GAMES_A_PAGE :][:GAMES_A_PAGE]
    more = words("button-more-games", page=page + 1, pages=pages)
    return ui.screen(
        ui.text(f"### {words('games-title')}"),
        *(_game(table, user_id, words) for table in shown),
        ui.row(ui.button(more, ui.custom_id(GAMES, page + 1))) if pages > 1 else None,
    )


def _game(table: TableView, user_id: int, words: Words) -> Component | None:
    style = Style.PRIMARY if _is_their_turn(table, user_id) else Style.PLAIN
    button = action(words, Press.MY_HAND, table.id, style=style)
    if not table.game:
        button = ui.link(words("button-go-to-table"), table.place.url)
    if table.daily is not None:
        where = words("games-daily")
    else:
        where = words("games-in-dm") if table.place.is_dm else table.place.mention
    heading = f"**{_state(table, user_id, words)}** · {where}"
    return ui.beside(button, ui.text(heading, *_described(table, user_id, words)))


def _state(table: TableView, user_id: int, words: Words) -> str:
    if table.stage is not Stage.PLAYING:
        return words(f"games-{table.stage}")
    if not _is_their_turn(table, user_id):
        return words("games-waiting")
    ends = f" ({words('turn-ends', time=ui.relative_time(at))})" if (at := table.countdown) else ""
    return f"▶ {words('games-your-turn')}{ends}"


def _described(table: TableView, user_id: int, words: Words) -> list[str | None]:
    others = [name_of(seat, words) for seat in table.seats if seat.user_id != user_id]
    named = (
        others if len(others) <= 3 else [*others[:2], words("games-more", count=len(others) - 2)]
    )
    facts = [rules.name(table.setup, words)]
    if table.game:
        facts.append(words("round", round=table.game.number))
    company = words("games-with", names=listed(named, words)) if others else None
    return [company, ui.small(" · ".join(facts))]


def _is_their_turn(table: TableView, user_id: int) -> bool:
    return table.turn is not None and table.seats[table.turn].user_id == user_id


def _guests(guests: Sequence[int], words: Words) -> str | None:
    names = listed([f"<@{guest}>" for guest in guests], words)
    return ui.small(words("guests-waiting", names=names)) if guests else None
