"""The Review button, through the real bot."""

from engine.view import player_view
from tests.harness import buttons_of, said, text_of
from tests.tables.scenes import DAY, end_match, forget, quit_match


async def test_a_league_round_is_reviewed_in_private_from_ones_own_cards(world, ann, ben):
    await world.deal([ann, ben], target="1000")
    hands = []
    while player := await world.to_play():
        if player is ann:
            hands.append({card.label for card in player_view((await world.table()).match, 0).hand})
        if player is ann and len(hands) == 1:
            await ann.press(ann.dm_hand, "Draw")
        else:
            await player.take_turn(player.dm_hand)
    public = len(world.messages())
    shown = said(await ann.press(ann.dm_hand, "Review"))
    assert "Review of round 1" in shown
    assert "💡" in shown
    held = [line for line in shown.splitlines() if line.startswith("You held")]
    assert 1 <= len(held) <= 3
    for line in held:
        assert set(line.replace("\N{VARIATION SELECTOR-15}", "").split("`")[1::2]) in hands
    assert len(world.messages()) == public


async def test_only_a_finished_round_of_ones_own_is_reviewed(world, ann, ben, cat):
    table_id = await world.deal([ann, ben], target="1000")

    async def review(player, number):
        return said(await player.press_id(world.table_message(), f"review:{table_id}:{number}"))

    assert "once it is over" in await review(ann, 1)
    assert "only the rounds that you played" in await review(cat, 1)
    await cat.press(world.table_message(), "Join")
    await world.play_round()
    await ann.press(ann.dm_hand, "Next round")
    assert "only the rounds that you played" in await review(cat, 1)
    assert "once it is over" in await review(ann, 2)
    before = await review(ben, 1)
    await quit_match(ann)
    await world.play_round()
    await ben.press(ben.dm_hand, "Next round")
    assert await review(ben, 1) == before
    assert "Review of round 1" in await review(ann, 1)
    assert "Review of round 2" in await review(cat, 2)
    await forget(ann)
    assert "only the rounds that you played" in await review(ann, 1)
    assert "Ann" not in await review(ben, 1)


async def test_a_past_hand_keeps_its_button_until_the_round_is_too_old(world, ann):
    await world.deal([ann], computers=1, target="1000")
    await world.play_round()
    first = ann.dm_hand
    await ann.press(first, "Next round")
    await world.play_round()
    await end_match(ann)
    await world.restart()
    review = (await ann.press(first, "Review")).response
    assert list(buttons_of(review)) == ["Round 2 →"]
    await ann.press(review, "Round 2 →")
    assert "Review of round 2" in text_of(review)
    await world.wait(8 * DAY)
    assert "too old" in said(await ann.press(first, "Review"))


async def test_a_matchs_result_in_the_channel_reviews_whoever_presses(world, ann, ben, cat):
    await world.deal([ann, ben], target="0")
    await world.play_match()
    assert "Review of round 1" in said(await ben.press(world.table_message(), "Review"))
    assert "only the rounds" in said(await cat.press(world.table_message(), "Review"))
