"""`/eights settings` and `/eights help`."""

from bot.ui.i18n import words_in
from tests.harness import buttons_of, moves_of, text_of, walk
from tests.play.staging import held_by, stage


async def switch_off(player, preference):
    screen = (await player.slash("settings")).response
    await player.member.click(screen, custom_id=f"preference:{preference}:0")
    buttons = {part.get("custom_id"): part.get("label") for part in walk(screen.components)}
    assert buttons[f"preference:{preference}:1"] == "Off"
    assert words_in("en")(f"setting-{preference.replace('_', '-')}-off") in text_of(screen)


async def test_hands_in_the_channel_only(world, ann, ben):
    await switch_off(ann, "hands_by_dm")
    await world.restart()
    await world.deal([ann, ben])
    assert (len(ann.dms), len(ben.dms)) == (0, 1)
    assert "card_" in text_of(ann.channel_hand)


async def test_text_cards_take_effect_at_once(world, ann, ben):
    await world.deal([ann, ben])
    await stage(world, "7h 2d", "3d", pile="9h")
    await switch_off(ann, "card_art")
    assert "`7♥` `2♦`" in text_of(ann.dm_hand)
    assert not any("emoji" in part or "media" in part for part in walk(ann.dm_hand.components))


async def test_without_picking_out_a_wrong_card_is_refused(world, ann, ben):
    await switch_off(ann, "pick_out")
    await world.deal([ann, ben])
    await stage(world, "7h 2d", "3d", pile="9h")
    await ann.press(ann.dm_hand, "2♦")
    assert "does not fit" in text_of(ann.dm_hand)
    assert await held_by(world, ann) == "7h 2d"


async def test_draw_can_stop_at_the_card_that_fits(world, ann, ben):
    await switch_off(ann, "play_drawn")
    await world.deal([ann, ben])
    await stage(world, "kc", "3d", pile="9h", stock="2c 4h 5h")
    await ann.press(ann.dm_hand, "Draw")
    assert moves_of(ann.dm_hand) == ["4♥"]
    assert "4♥" not in text_of(world.table_message())


async def test_four_colours_are_for_whoever_chose_them(world, ann, ben):
    await world.deal([ann, ben])
    await stage(world, "9c", "3c", pile="9h")
    await ann.press_id((await ann.slash("settings")).response, "preference:four_colours:1")
    assert "card_9c_2wc" in text_of(ann.dm_hand)
    assert "card_3c_2wc" not in text_of(ben.dm_hand)


async def test_no_pings(world, ann, ben):
    await switch_off(ann, "turn_pings")
    await world.deal([ann, ben])
    await stage(world, "7h 2d", "3h 4h", pile="9h")
    await world.wait(90 + 60)
    assert [message.content[: 2 + len(str(ben.id))] for message in world.messages()[1:]] == [
        f"<@{ben.id}"
    ]
    assert not any(f"<@{ann.id}>" in str(call.json) for call in world.env.http_requests)


async def test_every_page_of_help_opens(ann):
    page = (await ann.slash("help")).response
    for title in buttons_of(page):
        await ann.press(page, title)
        assert text_of(page).startswith(f"### {title}\n")
