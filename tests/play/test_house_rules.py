"""The screens say what a house rule is doing when it does it."""

import pytest

from tests.harness import buttons_of, moves_of, said, text_of
from tests.play.staging import held_by, stage


async def test_a_skip_and_a_reversal(world, ann, ben, cat):
    await world.deal([ann, ben, cat], queens="skip", aces="reverse")
    await stage(world, "qh 3d", "4d 5d", "ah 6d", pile="9h")
    await ann.press(ann.dm_hand, "Q♥")
    await cat.press(cat.dm_hand, "A♥")
    for message in (world.table_message(), ben.dm_hand):
        assert "Ben misses a turn" in text_of(message)
        assert "direction is reversed" in text_of(message)
    assert "going up" in text_of(world.table_message())


async def test_a_debt_of_twos(world, ann, ben):
    await world.deal([ann, ben], twos="draw-two")
    await stage(world, "2h 8d", "2s 5d", pile="9h")
    await ann.press(ann.dm_hand, "2♥")
    await ben.press(ben.dm_hand, "2♠")
    assert "Ann must play another Two or draw 4 cards" in text_of(world.table_message())
    assert moves_of(ann.dm_hand) == ["Draw 4"]
    await ann.press(ann.dm_hand, "Draw 4")
    assert "Ann had to take 4 cards" in text_of(world.table_message())


async def test_a_pair_is_two_presses_with_a_way_back(world, ann, ben):
    await world.deal([ann, ben], twos="play-two")
    await stage(world, "2h 8d", "5h 5d kc", pile="9h")
    await ann.press(ann.dm_hand, "2♥")
    await ben.press(ben.dm_hand, "5♥")
    assert moves_of(ben.dm_hand) == ["5♦", "Back"]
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


@pytest.mark.parametrize(("drawn", "prompt"), [("3h", "Last card!** first"), ("8c", "so press")])
async def test_the_call_comes_before_a_drawn_card(world, ann, ben, drawn, prompt):
    await world.deal([ann, ben], last_card="2")
    await stage(world, "kd", "4h ks", pile="9h", stock=f"{drawn} 2c 3c")
    await ann.press(ann.dm_hand, "Draw")
    assert prompt in text_of(ann.dm_hand)
    await ann.take_turn(ann.dm_hand)
    assert await held_by(world, ann) == "kd"


@pytest.mark.parametrize(("card", "prompt"), [("5h", "play it to go out"), ("8h", "so draw two")])
async def test_one_card_after_a_two(world, ann, ben, card, prompt):
    await world.deal([ann, ben], twos="play-two")
    await stage(world, "2h 8d", card, pile="9h")
    await ann.press(ann.dm_hand, "2♥")
    assert prompt in text_of(ben.dm_hand)


async def test_a_set_is_one_press_a_card_and_the_last_goes_on_top(world, ann, ben):
    await world.deal([ann, ben], preset="family")
    await stage(world, "9c 9d 9s 4c kd qd", "4h ks 3c", pile="5c")
    assert moves_of(ann.dm_hand) == ["4♣", "9♣", "9♣ +", "Draw"]
    await ann.press(ann.dm_hand, "9♣ +")
    assert moves_of(ann.dm_hand) == ["9♦", "9♠", "9♦ +", "9♠ +", "Back"]
    await ann.press(ann.dm_hand, "9♠ +")
    await ann.press(ann.dm_hand, "9♦")
    assert await held_by(world, ann) == "4c qd kd"
    assert "Top card: `9♦`" in text_of(ben.dm_hand)
    assert moves_of(ben.dm_hand) == ["Draw"]


async def test_a_drawn_card_that_can_lead_a_set_is_left_to_the_player(world, ann, ben):
    await world.deal([ann, ben], preset="family")
    await stage(world, "9d kd qd", "4h ks 3c", pile="5c", stock="9c 2c")
    await ann.press(ann.dm_hand, "Draw")
    assert moves_of(ann.dm_hand) == ["9♣", "9♣ +"]


@pytest.mark.parametrize("route", ["stack", "several"])
@pytest.mark.parametrize("written", ["", "zz", "9d.9c", "9c.9c", "9c.4c", "9c.9h"])
async def test_a_false_set_changes_nothing(world, ann, ben, route, written):
    await world.deal([ann, ben], preset="family")
    await stage(world, "9c 9d 4c kd", "4h ks 3c", pile="5c")
    before = await world.table()
    result = await ann.press_id(ann.dm_hand, f"{route}:{before.id}:{before.move}:{written}")
    assert await world.table() == before
    assert "do not recognise" in said(result) or moves_of(ann.dm_hand)[0] == "4♣"


@pytest.mark.parametrize(
    "options", [{"card": "9c 9s"}, {"card": "nine of clubs, 9♠"}, {"card": "9c", "then": "9s"}]
)
async def test_a_set_is_typed(world, ann, ben, options):
    await world.deal([ann, ben], preset="family")
    await stage(world, "9c 9s 4c kd", "4h ks 3c", pile="5c")
    offered = await ann.member.autocomplete(world.channel, "eights play", "card", "9c 9")
    assert [choice["value"] for choice in offered] == ["9c 9s"]
    await ann.slash("play", **options)
    assert await held_by(world, ann) == "4c kd"


async def test_where_jacks_are_wild_the_eight_is_neither_named_wild_nor_gilded(world, ann, ben):
    await world.deal([ann, ben], preset="mau-mau")
    await stage(world, "jc 8h 4c", "4h", pile="5h")
    shown = text_of(ann.dm_hand)
    assert "Jack:\xa0wild" in shown
    assert "card_jc_2g" in shown
    assert "card_8h_2g" not in shown
    page = (await ann.slash("help")).response
    assert "Every Jack is wild" in text_of(page)
    for title in buttons_of(page):
        await ann.press(page, title)
        assert "Eight" not in text_of(page)
    await ann.press(ann.dm_hand, "J♣")
    assert "♥ Hearts (1)" in moves_of(ann.dm_hand)


async def test_countdown_shows_levels_and_each_hand_its_own_wild_rank(world, ann, ben):
    await world.deal([ann, ben], preset="countdown")
    await stage(world, "4h", "8c", pile="5h")
    await ann.press(ann.dm_hand, "4♥")
    assert "Ann · **level 7** (-1)\n▫️ Ben · **level 8**" in text_of(world.table_message())
    await ann.press(ann.dm_hand, "Next round")
    assert "level\xa07" in text_of(world.table_message())
    assert "Seven:\xa0wild" in text_of(ann.dm_hand)
    assert "Eight:\xa0wild" in text_of(ben.dm_hand)


async def test_under_lowest_wins_the_loser_adds_and_comes_second(world, ann, ben):
    await world.deal([ann, ben], scoring="lowest-wins", target="25")
    await stage(world, "4h", "8c", pile="5h")
    assert "lowest wins at 25" in text_of(world.table_message())
    await ann.press(ann.dm_hand, "4♥")
    assert "🥇 Ann · **0**\n🥈 Ben · **50** (+50)" in text_of(ann.dm_hand)
