"""`/eights settings` and `/eights help`."""

from tests.harness import buttons_of, text_of, walk
from tests.play.staging import held_by, stage


async def switch_off(player, preference):
    screen = (await player.slash("settings")).response
    await player.member.click(screen, custom_id=f"preference:{preference}:0")
    assert buttons_of(screen)["Off"] == f"preference:{preference}:1"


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
