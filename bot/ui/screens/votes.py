"""Open votes: what is proposed, who agrees, and who has yet to."""

from bot.tables.view import TableView
from bot.ui import components as ui
from bot.ui.components import Component, Style
from bot.ui.i18n import Words
from bot.ui.screens.parts import Press, label_of, listed, name_of

_MOST_WITH_BUTTONS = 4  # a message holds 40 components; any further vote is joined by command


def lines(table: TableView, words: Words) -> list[str]:
    return [_proposal(table, target, words) for target in _targets(table)]


def ballots(table: TableView, words: Words) -> list[Component | None]:
    shown: list[Component | None] = []
    targets = _targets(table)
    labels = {seat.user_id: label_of(seat, words) for seat in table.seats + table.joining}
    for target in targets[:_MOST_WITH_BUTTONS]:
        # With several votes open, a label must say which one it belongs to.
        which = f" · {labels[target]}" if target and len(targets) > 1 else ""
        agree, withdraw = (
            ui.button(
                words(f"button-{press}") + which, ui.custom_id(press, table.id, target or 0), style
            )
            for press, style in ((Press.AGREE, Style.DANGER), (Press.WITHDRAW, Style.PLAIN))
        )
        text = ui.text(_proposal(table, target, words), _missing(table, target, words))
        shown += [text, ui.row(agree, withdraw)]
    rest = (_proposal(table, target, words) for target in targets[_MOST_WITH_BUTTONS:])
    return [*shown, ui.text(*rest)]


def _targets(table: TableView) -> list[int | None]:
    return sorted({vote.remove for vote in table.votes}, key=lambda target: target or 0)


def _proposal(table: TableView, target: int | None, words: Words) -> str:
    names = {seat.user_id: name_of(seat, words) for seat in table.seats + table.joining}
    voters = listed([names[vote.voter] for vote in table.votes if vote.remove == target], words)
    question = words("vote-remove", name=names[target]) if target else words("vote-end")
    return f"🗳️ {question}\n{words('vote-in-favour', names=voters)}"


def _missing(table: TableView, target: int | None, words: Words) -> str | None:
    """Calling a match off takes every player, and a removal takes every other one present."""
    voters = {vote.voter for vote in table.votes if vote.remove == target}
    missing = [
        name_of(seat, words)
        for seat in table.seats
        if (seat.is_present if target else seat.is_person) and seat.user_id not in {*voters, target}
    ]
    return ui.small(words("vote-missing", names=listed(missing, words))) if missing else None
