"""What a night tells its players: where they sit, and how they stand."""

from bot.nights import entries
from bot.nights.night import Night, Phase, Status
from bot.tables.place import Place
from bot.ui import components as ui
from bot.ui.components import Accent, Notice, Screen
from bot.ui.i18n import Words
from bot.ui.screens.league.parts import page_of, pager
from bot.ui.screens.nights.parts import Press, ranking, stage_name, standing_line, table_name

_PAGE = 20


def call(night: Night, table: int, words: Words) -> Notice:
    people = [user for p in night.expected_at(table) if (user := night.entrants[p].user_id)]
    names = " ".join(f"<@{user}>" for user in people)
    line = words("night-call", stage=stage_name(night, words), names=names)
    home = ui.link(words("button-night-standings"), Place(night.guild_id, night.channel_id).url)
    return ui.notice(line, home, ping=people)


def my_table(night: Night, player: int, words: Words) -> Notice:
    table, status = night.table_awaiting(player), night.entrants[player].status
    if status is Status.DROPPED:
        return ui.notice(words("refused-night-dropped"))
    if status is Status.OUT and entries.has_stage_for(night, is_new=False):
        home = Place(night.guild_id, night.channel_id).mention
        return ui.notice(words("night-come-back", channel=home))
    if table is None and night.is_final:
        return ui.notice(words("night-not-a-finalist", table=table_name(night, 0, words)))
    if table is None:
        return ui.notice(words("night-wait"))
    key = "night-next-table" if night.phase is Phase.BREAK else "night-your-table"
    thread_id = night.thread_of(table)
    link = thread_id and ui.link(words("button-go-to-table"), Place(night.guild_id, thread_id).url)
    return ui.notice(words(key, table=table_name(night, table, words)), link or None)


def standings_screen(night: Night, words: Words, viewer: int | None, page: int | None) -> Screen:
    """Unless a page is asked for, it is the one with the viewer on it."""
    rows = ranking(night)
    own = next((index for index, row in enumerate(rows) if row.player == viewer), None)
    pages = max(1, -(-len(rows) // _PAGE))
    page = min((own or 0) // _PAGE if page is None else page, pages - 1)
    lines = [
        standing_line(night, index + 1, row, words) + (" 👈" if index == own else "")
        for index, row in enumerate(rows)
        if index // _PAGE == page
    ]
    where = page_of(words, page, pages)
    return ui.screen(
        ui.text(f"### {words('button-night-standings')}", *lines, where and ui.small(where)),
        ui.text(ui.small(words("night-scoring"))),
        ui.row(*pager(words, page, page + 1 < pages, Press.PAGE, night.id)),
        accent=Accent.BLUE,
    )
