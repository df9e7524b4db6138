"""The screens say what a house rule is doing when it does it."""

from tests.harness import buttons_of, text_of
from tests.play.staging import held_by, stage


async def test_a_skip_and_a_reversal(world, ann, ben, cat):
    await world.deal([ann, ben, cat], queens="skip", aces="reverse")
    await stage(world, "qh 3d", "4d 5d", "ah 6d", pile="9h")
    await ann.press(ann.dm_hand, "Q♥")
    await cat.press(cat.dm_hand, "A♥")
    for message in (world.table_message(), ben.dm_hand):
        assert "The Queen skips Ben" in text_of(message)
        assert "The Ace reverses" in text_of(message)
    assert "going up" in text_of(world.table_message())


async def test_a_debt_of_twos(world, ann, ben):
    await world.deal([ann, ben], twos="draw-two")
    await stage(world, "2h 8d", "2s 5d", pile="9h")
    await ann.press(ann.dm_hand, "2♥")
    await ben.press(ben.dm_hand, "2♠")
    assert "Ann must play a Two or draw 4 cards" in text_of(world.table_message())
    assert list(buttons_of(ann.dm_hand)) == ["Draw 4"]
    await ann.press(ann.dm_hand, "Draw 4")
    assert "Ann drew 4 cards for the Two" in text_of(world.table_message())


async def test_a_pair_is_two_presses_with_a_way_back(world, ann, ben):
    await world.deal([ann, ben], twos="play-two")
    await stage(world, "2h 8d", "5h 5d kc", pile="9h")
    await ann.press(ann.dm_hand, "2♥")
    await ben.press(ben.dm_hand, "5♥")
    assert list(buttons_of(ben.dm_hand)) == ["5♦", "Back"]
    await ben.press(ben.dm_hand, "5♦")
    assert "Ben played `5♥` and `5♦`" in text_of(world.table_message())


async def test_calling_and_forgetting_the_last_card(world, ann, ben):
    await world.deal([ann, ben], last_card="2")
    await stage(world, "3h kd", "4h ks", pile="9h")
    three = buttons_of(ann.dm_hand)["3♥"]
    await ann.press(ann.dm_hand, "Last card!")
    await ann.press_id(ann.dm_hand, three)
    await ben.press(ben.dm_hand, "4♥")
    assert (await held_by(world, ann), await held_by(world, ben)) == ("kd", "2c 3c ks")
    assert "Ann called **last card!**" in text_of(world.table_message())
    assert "Ben forgot to call last card and drew 2 cards" in text_of(world.table_message())
