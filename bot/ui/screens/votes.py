"""Open votes: what is proposed, who agrees, and who has yet to."""

from typing import NamedTuple

from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.components import Component, Style
from bot.ui.i18n import Words
from bot.ui.screens import rules
from bot.ui.screens.parts import Press, label_of, listed, name_of

AGREE_TIMER, WITHDRAW_TIMER = "agree-timer", "withdraw-timer"
_MOST_WITH_BUTTONS = 4  # a message holds 40 components; any further vote is joined by command


class _Motion(NamedTuple):
    """With neither a person to remove nor a timer, it is to call the match off."""

    remove: int | None
    timer: int | None


def lines(table: TableView, words: Words) -> list[str]:
    return [_proposal(table, motion, words) for motion in _motions(table)]


def ballots(table: TableView, words: Words) -> list[Component | None]:
    shown: list[Component | None] = []
    motions = _motions(table)
    for motion in motions[:_MOST_WITH_BUTTONS]:
        text = ui.text(_proposal(table, motion, words), _missing(table, motion, words))
        shown += [text, _buttons(table, motion, words, is_alone=len(motions) == 1)]
    rest = (_proposal(table, motion, words) for motion in motions[_MOST_WITH_BUTTONS:])
    return [*shown, ui.text(*rest)]


def _buttons(
    table: TableView, motion: _Motion, words: Words, *, is_alone: bool
) -> Component | None:
    """With several votes open, a label must say which one it belongs to."""
    routes: tuple[str, str] = (Press.AGREE, Press.WITHDRAW)
    labels = {seat.user_id: label_of(seat, words) for seat in table.seats + table.joining}
    subject, style, which = (
        motion.remove or 0,
        Style.DANGER,
        motion.remove and labels[motion.remove],
    )
    if motion.timer is not None:
        routes = (AGREE_TIMER, WITHDRAW_TIMER)
        subject, style, which = motion.timer, Style.GOOD, rules.timer(motion.timer, words)
    suffix = f" · {which}" if which and not is_alone else ""
    agree, withdraw = (ui.custom_id(route, table.id, subject) for route in routes)
    return ui.row(
        ui.button(words("button-agree") + suffix, agree, style),
        ui.button(words("button-withdraw") + suffix, withdraw),
    )


def _motions(table: TableView) -> list[_Motion]:
    motions = {_Motion(vote.remove, vote.timer) for vote in table.votes}
    return sorted(motions, key=lambda motion: (motion.remove or 0, motion.timer is not None))


def _voters(table: TableView, motion: _Motion) -> list[int]:
    return [vote.voter for vote in table.votes if (vote.remove, vote.timer) == motion]


def _proposal(table: TableView, motion: _Motion, words: Words) -> str:
    names = {seat.user_id: name_of(seat, words) for seat in table.seats + table.joining}
    voters = listed([names[voter] for voter in _voters(table, motion)], words)
    if motion.timer is not None:
        question = words("vote-timer", timer=rules.timer(motion.timer, words))
    elif motion.remove:
        question = words("vote-remove", name=names[motion.remove])
    else:
        question = words("vote-end")
    return f"🗳️ {question}\n{words('vote-in-favour', names=voters)}"


def _missing(table: TableView, motion: _Motion, words: Words) -> str | None:
    """A removal takes every other player who is present. Anything else takes them all."""
    done, takes_all = {*_voters(table, motion), motion.remove}, motion.remove is None
    missing = [
        name_of(seat, words)
        for seat in table.seats
        if (seat.is_person if takes_all else seat.is_present) and seat.user_id not in done
    ]
    return ui.small(words("vote-missing", names=listed(missing, words))) if missing else None
