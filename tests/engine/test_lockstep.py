from msgspec.structs import replace

from engine import round as rounds
from engine.cards import DECK, Rank
from engine.house import eights
from tests.engine import lockstep

GAMES = 150


def test_classic_agrees_with_open_spiel():
    assert lockstep.main(GAMES) == 0


def test_the_check_notices_a_wrong_legal_card(monkeypatch, capsys):
    fitting, kings = eights.fitting, {card for card in DECK if card.rank is Rank.KING}
    monkeypatch.setattr(eights, "fitting", lambda *top: fitting(*top) | kings)
    assert lockstep.main(GAMES) == 1
    assert "the legal actions" in capsys.readouterr().out


def test_the_check_notices_a_wrong_turn(monkeypatch, capsys):
    monkeypatch.setitem(rounds.EFFECTS, Rank.KING, lambda state, _: replace(state, direction=-1))
    assert lockstep.main(GAMES) == 1
    assert "the turn" in capsys.readouterr().out
