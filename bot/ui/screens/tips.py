"""The line that teaches a newcomer one idea."""

from bot.tutor.ideas import Idea, Tip
from bot.ui import components as ui
from bot.ui.art.faces import TEXT
from bot.ui.i18n import Words
from bot.ui.screens.parts import suit_name
from engine.card_rules import WILD_POINTS
from engine.view import PlayerView


def tip_line(tip: Tip, view: PlayerView, words: Words) -> str:
    rules = view.table.rules
    line = words(
        f"tip-{tip.idea.name.lower().replace('_', '-')}",
        card=TEXT.inline(tip.card),
        suit=suit_name(view.table.suit, words),
        count=rules.last_card,
        wild=WILD_POINTS,
    )
    # The first tip that nearly everyone gets says how to have no more.
    return (
        f"🎓 {line}\n{ui.small(words('tips-switch'))}" if tip.idea is Idea.MATCH else f"🎓 {line}"
    )
