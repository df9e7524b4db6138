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
from bot.ui.screens import parts, recap
from bot.ui.screens.nights import parts as night
from bot.ui.screens.parts import MEDALS, Press, absence, action, listed, names_at, team_mark
from engine.events import Ending, Outcome
from engine.house import teams
from engine.rules import Scoring
from engine.view import PublicView

_LAST_MOVES = 3


def is_stopped(table: TableView) -> bool:
    return table.stage is not Stage.PLAYING or bool(table.game and table.game.outcome)


def stopped_screen(
    table: TableView,
    words: Words,
    faces: Faces,
    league: Sequence[str],
    footer: Component | None,
    *buttons: Component | None,
    when_closed: Component | None = None,
    above: Sequence[Component | None] = (),
    below: Sequence[Component | None] = (),
) -> Screen:
    """`above` and `below` go either side of the buttons."""
    game, names = table.game, names_at(table, words)
    if game is None:
        closed = ui.text(words(f"closed-lobby-{table.closure}"))
        return ui.screen(closed, accent=Accent.GREY)
    scores = None if table.place.is_private else ui.text(*_scores(table, game, names, words))
    afterwards = ui.row(*_after_the_match(table, words), when_closed)
    if table.stage in (Stage.PAUSED, Stage.ASIDE):
        heading = ui.text(f"## ⏸️ {words(f'stopped-{table.stage}')}", _pause(table, names, words))
        resume = action(words, Press.RESUME, table.id, style=Style.PRIMARY)
        row = ui.row(None if _awaits_organiser(table) else resume, *buttons)
        return ui.screen(heading, scores, footer, *above, row, *below, accent=Accent.GREY)
    if table.closure not in (None, Closure.FINISHED, Closure.NO_CONTEST):
        if table.daily is not None:
            return ui.screen(ui.text(words("daily-not-finished")), *above, accent=Accent.GREY)
        is_cut = game.outcome and game.outcome.ending is Ending.CUT_SHORT
        unscored = words("round-cut-short", round=game.number) if is_cut else None
        heading = ui.text(f"## {words('stopped-closed')}", _why_closed(table, words), unscored)
        again = None if table.closure is Closure.CHANNEL_GONE else afterwards
        return ui.screen(heading, scores, footer, *above, again, accent=Accent.GREY)
    assert game.outcome
    headline = _round_headline(game, game.outcome, names, words)
    if table.closure is None:
        deal = action(words, Press.NEXT_ROUND, table.id, game.number, style=Style.PRIMARY)
        heading, onward = ui.text(f"## {headline}"), ui.row(deal, *buttons)
    else:
        is_repeat = table.daily is not None and game.winners == game.outcome.winners
        heading = ui.text(*_verdict(table, game, names, words), None if is_repeat else headline)
        onward = afterwards
    is_won = game.winners if table.closure else game.outcome.winners
    is_uncounted = table.uncounted and table.is_league and game.outcome.winners
    return ui.screen(
        heading,
        ui.text(*recap.illustrated(words, names, game, game.record[-_LAST_MOVES:], faces)),
        ui.text(
            *_reckoning(game, game.outcome, names, words, faces),
            ui.small(words("round-uncounted")) if is_uncounted else None,
        ),
        ui.divider() if scores else None,
        scores,
        ui.text(*league),
        footer,
        *above,
        onward,
        *below,
        accent=Accent.GOLD if is_won else Accent.GREY,
    )


def _after_the_match(table: TableView, words: Words) -> list[Component | None]:
    if table.night is not None:
        return [
            night.action(words, night.Press.WHAT_NEXT, table.night, style=Style.PRIMARY),
            night.action(words, night.Press.STANDINGS, table.night),
        ]
    rematch = action(words, Press.REMATCH, table.id, style=Style.PRIMARY)
    standings = ui.custom_id("standings", table.place.guild_id)
    return [
        rematch if table.daily is None else None,
        ui.button(words("league-standings"), standings) if table.is_league else None,
    ]


def _why_closed(table: TableView, words: Words) -> str:
    if table.ended_by_moderator:
        return words("closed-by-moderator")
    if table.is_last_round and table.closure is Closure.CALLED_OFF:
        return words("closed-stage-over")
    return words(f"closed-{table.closure}")


def _awaits_organiser(table: TableView) -> bool:
    return table.night is not None and not table.locked_out


def _pause(table: TableView, names: list[str], words: Words) -> str:
    if _awaits_organiser(table):
        return words("about-night-paused")
    if table.locked_out:
        return words("about-locked-out")
    for seat, name in zip(table.seats, names, strict=True):
        if table.stage is Stage.PAUSED and seat.user_id and seat.user_id == table.paused_by:
            return words("about-paused-by", name=name)
    return words(f"about-{table.stage}")


def _verdict(
    table: TableView, game: PublicView, names: list[str], words: Words
) -> list[str | None]:
    if table.closure is Closure.NO_CONTEST:
        return [f"## {words('stopped-closed')}", words("closed-no-contest")]
    winners = [names[seat] for seat in game.winners or () if _stayed(table, seat)]
    won = words("match-won", names=listed(winners, words), count=len(winners))
    return [f"## 🏆 {won}", words("won-as-last-side") if table.has_one_side_left else None]


def _stayed(table: TableView, seat: int) -> bool:
    return table.seats[seat].presence is not Presence.GONE


def _round_headline(game: PublicView, outcome: Outcome, names: list[str], words: Words) -> str:
    if outcome.ending is Ending.CUT_SHORT:
        return words("round-cut-short", round=game.number)
    if not outcome.winners:
        return words("round-unscored", round=game.number)
    winners = _round_winners(game, outcome, names)
    return words("round-won", names=listed(winners, words), count=len(winners), round=game.number)


def _round_winners(game: PublicView, outcome: Outcome, names: list[str]) -> list[str]:
    """A stand-in plays for the partner who stayed, and wins nothing himself."""
    return [names[seat] for seat in outcome.winners if seat not in game.left]


def _reckoning(
    game: PublicView, outcome: Outcome, names: list[str], words: Words, faces: Faces
) -> list[str]:
    """The hands turned face up, and the arithmetic."""
    if outcome.ending is Ending.CUT_SHORT:
        return []
    faces = faces.for_count(sum(map(len, outcome.hands)))
    lines = [] if outcome.ending is Ending.WENT_OUT else [words(f"ending-{outcome.ending}")]
    lost = []
    for seat, hand in enumerate(outcome.hands):
        if hand:
            worth = [game.points(seat, (card,)) for card in hand]
            lines.append(f"**{names[seat]}** {faces.spread(hand, game.wild_rank(seat))}")
            if not game.levels:
                terms = worth if len(hand) <= parts.LONGEST_SUM else []
                lines.append(ui.small(parts.added_up(terms, words("points", count=sum(worth)))))
            lost += [sum(worth)] * (seat not in outcome.winners)
    if not outcome.winners:
        return lines
    winners = _round_winners(game, outcome, names)
    total = parts.added_up(lost, f"**{words('points', count=outcome.points)}**")
    key = f"scored-{game.rules.scoring}"
    return [*lines, words(key, names=listed(winners, words), count=len(winners), sum=total)]


def _scores(table: TableView, game: PublicView, names: list[str], words: Words) -> list[str]:
    is_low_best = game.rules.scoring is not Scoring.WINNER_TAKES

    def standing(side: teams.Side) -> tuple[bool, bool, int]:
        has_left, score = not any(_stayed(table, seat) for seat in side), game.scores[side[0]]
        return (has_left, side[0] not in (game.winners or ()), score if is_low_best else -score)

    sides = sorted(teams.sides(game.rules, len(names)), key=standing)
    standings = [standing(side) for side in sides]
    is_over = table.stage is Stage.CLOSED
    goal = parts.goal(table, words)
    lines = [f"**{words('scores-final')}**" if is_over else f"**{words('scores')}** · {goal}"]
    for side in sides:
        seat, place = side[0], standings.index(standing(side))
        has_left, _, score = standing(side)
        is_placed = (is_low_best or score or not place) and place < len(MEDALS)
        has_medal = game.winners and not has_left and is_placed
        mark = f"{MEDALS[place]} " if has_medal else team_mark(table, seat) or "▫️ "
        figure = parts.score(game, seat, words) if game.levels else game.scores[seat]
        line = f"{mark}{listed([names[each] for each in side], words)} · **{figure}**"
        if game.changes and game.changes[seat]:
            line += f" ({game.changes[seat]:+})"
        lines.append(f"{line} · {absence(table.seats[seat], words)}" if has_left else line)
    return lines
