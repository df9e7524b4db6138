"""Stats and history in a DM."""

from msgspec.structs import replace

from bot.league.solo import DAYS_OF_MATCHES, DAYS_OF_RECORD, OVERALL, next_opponent
from bot.storage.results import IN_DM
from tests.harness import buttons_of, said, text_of
from tests.league.desk import GUILD, USERS, result

ANN = USERS[0]
DAY = 24 * 3600


def against(table, *order, guild_id=IN_DM, **facts):
    """A one-round match in which Ann and these computers finish in this order."""
    users = [ANN if name == "Ann" else USERS[n] for n, name in enumerate(order, 1)]
    names = dict(zip(users, order, strict=True))
    played = result(
        table, users, ends=True, names=names, guild_id=guild_id, is_league=False, **facts
    )

    def seat(each):
        return each if each.user_id == ANN else replace(each, user_id=None, is_computer=True)

    return [replace(r, participants=tuple(map(seat, r.participants))) for r in played]


async def test_the_record_is_kept_by_opponent_wherever_they_played(desk):
    await desk.record(against(1, "Ann", "Rosa", points=40))
    await desk.record(against(2, "June", "Ann", "Rosa", "June 2", guild_id=GUILD))
    record = await desk.league.solo.record_of(ANN)
    rounds = {name: (each.rounds.won, each.rounds.played) for name, each in record.items()}
    assert rounds == {OVERALL: (1, 2), "Rosa": (2, 2), "June": (0, 1)}
    assert (record["Rosa"].best_round, record["June"].best_round) == (40, 0)
    assert [sheet.latest.match for sheet in (await desk.league.solo.recent(ANN)).sheets] == [2, 1]

    await desk.league.erase_guild(GUILD)
    assert len((await desk.league.solo.recent(ANN)).sheets) == 1
    await desk.league.forget(ANN)
    assert not await desk.league.solo.record_of(ANN)
    assert not (await desk.league.solo.recent(ANN)).sheets


async def test_a_run_of_wins_suggests_the_next_opponent_until_they_move_on(desk):
    suggested = []
    for table, name in enumerate(["Rosa"] * 3 + ["Walter"] * 3 + ["June"] * 3, 1):
        await desk.record(against(table, "Ann", name))
        pair = next_opponent(await desk.league.solo.record_of(ANN))
        suggested.append(pair and pair[1])
    assert suggested == [None, None, "Walter", None, None, "June", None, None, None]


async def test_matches_and_then_the_record_are_discarded(desk):
    await desk.record(against(1, "Ann", "Rosa"))
    solo, kept = desk.league.solo, []
    for days in (DAYS_OF_MATCHES - 1, DAYS_OF_MATCHES + 1, DAYS_OF_RECORD + 1):
        await solo.discard_old(desk.now + days * DAY)
        kept.append((bool((await solo.recent(ANN)).sheets), bool(await solo.record_of(ANN))))
    assert kept == [(True, True), (False, True), (False, False)]


async def test_practice_in_a_server_shows_in_a_dm_to_its_player_alone(world, ann, ben):
    await world.deal([ann], computers=1, target="25")
    await world.play_match()
    assert "Against Rosa" in said(await ann.slash_in_dm("stats"))
    assert "not finished a round" in said(await ben.slash_in_dm("stats"))
    assert "no match 1" in said(await ben.slash_in_dm("history", match=1))
    message = (await ann.slash_in_dm("history")).response
    await ann.pick(message, "score sheet", "1")
    assert list(buttons_of(message)) == ["Back"]
    await ann.pick(message, "move by move", "1")
    assert "Ann played" in text_of(message)


async def test_a_game_in_a_dm_is_remembered(world, ann):
    choice = (await ann.slash_in_dm("start", target="1000")).response
    await ann.press(choice, next(label for label in buttons_of(choice) if "Rosa" in label))
    while "Next round" not in buttons_of(ann.dm_hand):
        await ann.take_turn(ann.dm_hand)
    assert " of 1 (" in said(await ann.slash_in_dm("stats"))
    assert "Round 1" in said(await ann.slash_in_dm("history", match=1))
    assert "No matches yet" in said(await ann.slash("history"))
