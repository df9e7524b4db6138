from engine import effects, state
from engine.cards import DECK, Rank
from engine.house import drawing
from engine.rules import Drawing, Effect
from tests.engine import lockstep

GAMES = 240


def test_the_rules_agree_with_open_spiel():
    assert lockstep.main(GAMES) == 0


def test_the_check_notices_a_wrong_legal_card(monkeypatch, capsys):
    fitting, kings = state.fitting, {card for card in DECK if card.rank is Rank.KING}
    monkeypatch.setattr(state, "fitting", lambda *top: fitting(*top) | kings)
    assert lockstep.main(GAMES) == 1
    assert "the legal actions" in capsys.readouterr().out


def test_the_check_notices_a_wrong_turn(monkeypatch, capsys):
    monkeypatch.setitem(effects.STEPS, Effect.SKIP, lambda before, *_: before)
    assert lockstep.main(GAMES) == 1
    assert "the turn" in capsys.readouterr().out


def test_the_check_notices_a_wrong_number_of_draws(monkeypatch):
    monkeypatch.setitem(drawing.MOST_DRAWS, Drawing.UP_TO_THREE, 2)
    assert lockstep.main(GAMES) == 1
