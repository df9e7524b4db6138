"""Play that has stopped: the end of a round or a match, a pause, a closed table.

The table and the hands show these alike.
"""

from collections.abc import Sequence

from bot.tables.table import Closure, Presence, Stage
from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.art.faces import Faces
from bot.ui.components import Accent, Component, Screen, Style
from bot.ui.i18n import Words
from bot.ui.screens import recap, rules
from bot.ui.screens.parts import Press, action, listed, names_at, team_mark
from engine.cards import points
from engine.events import Ending, Outcome
from engine.house import teams
from engine.view import PublicView

_LONGEST_SUM = 8  # cards; a longer hand shows only its total
_LAST_MOVES = 3
_MEDALS = ("🥇", "🥈", "🥉")


def is_stopped(table: TableView) -> bool:
    return table.stage is not Stage.PLAYING or bool(table.game and table.game.outcome)


def stopped_screen(
    table: TableView,
    words: Words,
    faces: Faces,
    league: Sequence[str],
    footer: Component | None,
    *buttons: Component | None,
    when_closed: Component,
) -> Screen:
    game, names = table.game, names_at(table, words)
    if game is None:
        closed = ui.text(words(f"closed-lobby-{table.closure}"))
        return ui.screen(closed, accent=Accent.GREY)
    scores = ui.text(*_scores(table, game, names, words))
    if table.stage in (Stage.PAUSED, Stage.ASIDE):
        about = "locked-out" if table.locked_out else table.stage.value
        heading = ui.text(f"## ⏸️ {words(f'stopped-{table.stage}')}", words(f"about-{about}"))
        resume = action(words, Press.RESUME, table.id, style=Style.PRIMARY)
        return ui.screen(heading, scores, footer, ui.row(resume, *buttons), accent=Accent.GREY)
    if table.closure not in (None, Closure.FINISHED):
        heading = ui.text(f"## {words('stopped-closed')}", words(f"closed-{table.closure}"))
        again = None if table.closure is Closure.CHANNEL_GONE else ui.row(when_closed)
        return ui.screen(heading, scores, footer, again, accent=Accent.GREY)
    assert game.outcome
    headline = _round_headline(game, game.outcome, names, words)
    if game.winners is None:
        deal = action(words, Press.NEXT_ROUND, table.id, game.number, style=Style.PRIMARY)
        heading, onward = ui.text(f"## {headline}"), ui.row(deal, *buttons)
    else:
        winners = [names[seat] for seat in game.winners if _stayed(table, seat)]
        won = words("match-won", names=listed(winners, words), count=len(winners))
        heading, onward = ui.text(f"## 🏆 {won}", headline), ui.row(when_closed)
    return ui.screen(
        heading,
        recap.quoted(words, names, game.record[-_LAST_MOVES:]),
        ui.text(*_reckoning(game.outcome, names, words, faces)),
        ui.divider(),
        scores,
        ui.text(*league),
        footer,
        onward,
        accent=Accent.GOLD,
    )


def _stayed(table: TableView, seat: int) -> bool:
    return table.seats[seat].presence is not Presence.GONE


def _round_headline(game: PublicView, outcome: Outcome, names: list[str], words: Words) -> str:
    winners = [names[seat] for seat in outcome.winners]
    return words("round-won", names=listed(winners, words), count=len(winners), round=game.number)


def _reckoning(outcome: Outcome, names: list[str], words: Words, faces: Faces) -> list[str]:
    """The hands turned face up, and the arithmetic."""
    faces = faces.for_count(sum(map(len, outcome.hands)))
    lines = [] if outcome.ending is Ending.WENT_OUT else [words(f"ending-{outcome.ending}")]
    lost = []
    for seat, hand in enumerate(outcome.hands):
        if hand:
            worth = [card.points for card in hand] if len(hand) <= _LONGEST_SUM else []
            lines.append(f"**{names[seat]}** {faces.spread(hand)}")
            lines.append(ui.small(_sum(worth, words("points", count=points(hand)))))
            lost += [points(hand)] * (seat not in outcome.winners)
    if outcome.winners:
        winners = listed([names[seat] for seat in outcome.winners], words)
        total = _sum(lost, f"**{words('points', count=outcome.points)}**")
        lines.append(words("round-scored", names=winners, count=len(outcome.winners), sum=total))
    return lines


def _sum(terms: list[int], total: str) -> str:
    return f"{' + '.join(map(str, terms))} = {total}" if len(terms) > 1 else total


def _scores(table: TableView, game: PublicView, names: list[str], words: Words) -> list[str]:
    def standing(side: teams.Side) -> tuple[bool, int]:
        return (not any(_stayed(table, seat) for seat in side), -game.scores[side[0]])

    sides = sorted(teams.sides(game.rules, len(names)), key=standing)
    standings = [standing(side) for side in sides]
    is_over = table.stage is Stage.CLOSED
    goal = rules.target(game.rules.target, words)
    lines = [f"**{words('scores-final')}**" if is_over else f"**{words('scores')}** · {goal}"]
    for side in sides:
        place, (has_left, score) = standings.index(standing(side)), standing(side)
        medal = game.winners and not has_left and (score or not place) and place < len(_MEDALS)
        mark = f"{_MEDALS[place]} " if medal else team_mark(table, side[0]) or "▫️ "
        line = f"{mark}{listed([names[seat] for seat in side], words)} · **{game.scores[side[0]]}**"
        if game.outcome and side[0] in game.outcome.winners:
            line += f" (+{game.outcome.points})"
        lines.append(f"{line} · {words('seat-gone')}" if has_left else line)
    return lines
