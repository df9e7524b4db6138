"""The table stays in sight, and a slow game comes to its players."""

from tests.harness import buttons_of, text_of
from tests.publishing.wire import error
from tests.tables.scenes import HOUR, pings, seat


async def chat(world, player, lines=30):
    for _ in range(lines):
        await player.member.send(world.channel, "chatter")


def below_the_table(world):
    return sum(message.id > world.table_message().id for message in world.messages())


def alerts(player):
    return [message.content for message in player.dms if message.content]


async def test_a_buried_table_comes_back_at_most_once_a_minute(world, ann, ben):
    await seat(world, ann, ben)
    await chat(world, ben, 9)
    assert below_the_table(world) == 9
    await chat(world, ben, 21)
    await ann.press(ann.dm_hand, "5♥")
    await world.wait(29)
    assert below_the_table(world) == 20
    await world.wait(32)
    assert below_the_table(world) == 0
    (table,) = [message for message in world.messages() if message.flags.components_v2]
    assert "Ben" in text_of(table)
    assert not world.bot.intents.message_content


async def test_a_table_where_nothing_happens_lets_the_chat_be(world, ann, ben):
    await seat(world, ann, ben, timer="24h")
    await chat(world, ben, 10)
    await world.wait(HOUR)
    await chat(world, ben, 12)
    await world.wait(120)
    assert below_the_table(world) == 12
    await ann.press(ann.dm_hand, "5♥")
    assert below_the_table(world) == 0


async def test_a_result_is_a_new_message(world, ann, ben):
    await seat(world, ann, ben, hands=("5h", "jh"), target="0")
    await chat(world, ben, 2)
    await ann.press(ann.dm_hand, "5♥")
    *chatter, result = world.messages()
    assert [message.content for message in chatter] == ["chatter"] * 2
    assert "Ann wins the match" in text_of(result)


async def test_typed_play_leaves_one_hand(world, ann, ben):
    await seat(world, ann, ben)
    for mine, theirs in (("5h", "jh"), ("6h", "qh"), ("7h", "kh")):
        await ann.slash("play", card=mine)
        await ben.slash_in_dm("play", card=theirs)
    _opened, hand = ann.private_messages()
    assert "9♥" in buttons_of(hand)
    assert len(world.messages(ben.user.dm_channel, viewer=ben)) == 2


async def test_a_slow_turn_arrives_by_dm_with_one_reminder(world, ann, ben):
    await seat(world, ann, ben, timer="24h")
    before = ben.dm_hand.id
    await ann.press(ann.dm_hand, "5♥")
    (alert, hand), where = ben.dms, world.channel.mention
    assert alert.id > before
    assert alert.content == f"It is your turn at Crazy Eights in {where}."
    assert "J♥" in buttons_of(hand)
    assert not alerts(ann)
    await world.restart()
    await world.wait(24 * HOUR - 60)
    (reminder,) = alerts(ben)
    assert "runs out" in reminder
    assert "J♥" in buttons_of(ben.dm_hand)
    assert not pings(world)


async def test_a_slow_game_pings_the_channel_only_for_closed_dms(world, wire, ann, ben):
    wire.fail(lambda call: call.kind == "send" and call.reader == ben.id, error(403, 50007))
    await seat(world, ann, ben, timer="8h")
    assert not pings(world)
    await ann.press(ann.dm_hand, "5♥")
    (ping,) = pings(world)
    assert f"<@{ben.id}>" in ping.content


async def test_a_lost_seat_arrives_by_dm(world, ann, ben):
    await seat(world, ann, ben, timer="1h")
    for card in ("J♥", "Q♥", "K♥"):
        await world.wait(HOUR + 1)
        await ben.press(ben.dm_hand, card)
    (alert,) = alerts(ann)
    assert "missed three turns" in alert
    assert "Take my seat back" in buttons_of(ann.dm_hand)


async def test_the_result_and_a_rematch_arrive_by_dm(world, ann, ben):
    await seat(world, ann, ben, hands=("5h", "jh"), target="0", timer="1h")
    await ann.press(ann.dm_hand, "5♥")
    await ann.press(world.table_message(), "Rematch")
    result, rematch = alerts(ben)
    assert "🏆 Ann wins" in result
    assert "rematch is open" in rematch
    assert alerts(ann) == [result]
