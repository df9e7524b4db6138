"""Playing from a hand, and what the channel sees of it."""

import re

import pytest

from bot.ui.art.catalogue import Paper, small
from engine.cards import DECK, Suit
from tests.harness import CARD_LABEL, buttons_of, moves_of, said, text_of, walk
from tests.play.staging import held_by, stage


def thumbnail_on(world, message):
    (url,) = [part["media"]["url"] for part in walk(message.components) if part["type"] == 11]
    return world.env.backend.application_emojis[int(re.search(r"(\d+)\.png", url)[1])].name


@pytest.fixture
async def duel(world, ann, ben):
    await world.deal([ann, ben])
    await stage(world, "7h qh 8s 2d kc", "3d 4d 5s", pile="9h")


@pytest.mark.parametrize("seats", [2, 4, 8])
@pytest.mark.parametrize(("in_channel", "counted"), [(False, 1), (True, 0)])
async def test_a_card_takes_one_press_and_three_calls(world, seats, in_channel, counted):
    players = [world.player(f"P{n}") for n in range(seats)]
    await world.deal(players)
    await stage(world, *["3h 4h 5h"] * seats, pile="9h")
    for player in players * in_channel:
        await player.press(world.table_message(), "My hand")
    before = len(world.env.http_requests)
    await players[0].press(players[0].channel_hand if in_channel else players[0].dm_hand, "3♥")
    calls = world.env.http_requests[before:]
    assert await held_by(world, players[0]) == "4h 5h"
    assert len(calls) == 3
    assert calls[0].path.endswith("/callback")
    assert sum(call.path.startswith("/channels") for call in calls) == counted


async def test_the_playable_cards_are_the_buttons(world, duel, ann, ben):
    assert moves_of(ann.dm_hand) == ["7♥", "Q♥", "8♠", "Draw"]
    assert "Ben:\xa03\xa0cards" in text_of(ann.dm_hand)
    assert not moves_of(ben.dm_hand)


async def test_an_eight_is_committed_only_with_its_suit(world, duel, ann):
    await ann.press(ann.dm_hand, "8♠")
    suits = ["♥ Hearts (2)", "♣ Clubs (1)", "♦ Diamonds (1)", "♠ Spades (0)", "Back"]
    assert moves_of(ann.dm_hand) == suits
    await ann.press(ann.dm_hand, "Back")
    assert moves_of(ann.dm_hand) == ["7♥", "Q♥", "8♠", "Draw"]
    assert "8s" in await held_by(world, ann)


async def test_the_named_suit_shows_until_the_next_card(world, duel, ann, ben):
    await ann.press(ann.dm_hand, "8♠")
    await ann.press(ann.dm_hand, "♦ Diamonds (1)")
    assert "Diamonds\nTop card: `8♠︎`, naming Diamonds" in text_of(world.table_message())
    for message in (world.table_message(), ben.dm_hand):
        assert thumbnail_on(world, message) == small(Suit.DIAMONDS, Paper.GOLD, False).name
    await ben.press(ben.dm_hand, "3♦")
    assert "naming" not in text_of(world.table_message())
    assert "Ben played `3♦`" in text_of(ann.dm_hand)


async def test_a_last_eight_asks_for_no_suit(world, duel, ann):
    await stage(world, "8s", "kd 3d", pile="9h")
    await ann.press(ann.dm_hand, "8♠")
    assert "10 = 13 points" in text_of(world.table_message())
    assert "Ann scores **13 points**" in text_of(world.table_message())


async def test_one_press_draws_until_a_card_fits_and_plays_it(world, duel, ann, ben):
    await stage(world, "kc", "3h 4d", pile="9h", stock="2c 3s 4h 5h 6c")
    (draw,) = [part for part in walk(ann.dm_hand.components) if part.get("label") == "Draw"]
    assert draw["style"] == 1
    before = await world.table()
    await ann.press(ann.dm_hand, "Draw")
    assert (await world.table()).version == before.version + 1
    assert await held_by(world, ann) == "2c kc 3s"
    assert "You drew 3 cards and played `4♥`" in text_of(ann.dm_hand)
    assert "Ann drew 3 cards" in text_of(world.table_message())
    assert "card_2c" not in text_of(world.table_message())
    await ben.press(ben.dm_hand, "3♥")
    assert re.findall(r"card_(\w+)_\w+n:", text_of(ann.dm_hand)) == ["2c", "3s"]
    await ann.press(ann.dm_hand, "Draw")
    assert "You drew `5♥` and played it" in text_of(ann.dm_hand)
    assert "New in your hand" not in text_of(ann.dm_hand)


async def test_every_card_drawn_by_choice_in_a_turn_is_marked(world, duel, ann):
    for _ in range(2):
        await ann.press(ann.dm_hand, "Draw")
    assert re.findall(r"card_(\w+)_\w+n:", text_of(ann.dm_hand)) == ["2c", "3c"]


async def test_a_wild_card_that_is_all_that_fits_takes_one_press(world, duel, ann):
    await stage(world, "kc 8s", "3h 4d", pile="9h")
    assert moves_of(ann.dm_hand)[3:] == ["♠ Spades (0)", "Draw"]
    await ann.press(ann.dm_hand, "♣ Clubs (1)")
    assert await held_by(world, ann) == "kc"


async def test_a_drawn_wild_card_asks_only_for_its_suit(world, duel, ann):
    await stage(world, "kc", "3h 4d", pile="9h", stock="2c 8s 4h")
    await ann.press(ann.dm_hand, "Draw")
    assert "how many you hold" in text_of(ann.dm_hand)
    await ann.press(ann.dm_hand, "♣ Clubs (2)")
    assert await held_by(world, ann) == "2c kc"


async def test_playable_cards_stand_out_in_a_picture_two_lines_tall(world, duel, ann):
    lines = [re.findall(r"card_(\w+)_\d(\w)\d", line) for line in text_of(ann.dm_hand).split("\n")]
    top, bottom = filter(None, lines)
    assert top == bottom
    assert dict(top) == {"7h": "w", "qh": "w", "kc": "d", "2d": "d", "8s": "g"}
    assert not any(part.get("emoji") for part in walk(ann.dm_hand.components))


async def test_a_hint_gives_the_real_reason_that_there_is_none(world, ann, ben):
    await world.deal([ann, ben], hints="on", target="1000")
    await stage(world, "7h", "3d", pile="9h")
    await ben.slash("pause")
    assert "paused" in said(await ann.slash("hint"))
    await ben.slash("resume")
    await ann.slash("play", card="7h")
    assert "round is over" in said(await ann.slash("hint"))


async def test_the_copy_used_last_is_the_live_one(world, duel, ann):
    await ann.press(world.table_message(), "My hand")
    assert moves_of(ann.dm_hand) == ["My hand"]
    await ann.press(ann.dm_hand, "My hand")
    assert "7♥" in buttons_of(ann.dm_hand)
    assert not any(map(buttons_of, ann.private_messages()))


async def test_a_press_out_of_turn_is_explained_in_the_hand(world, duel, ann, ben):
    before = await world.table()
    await ben.press_id(ben.dm_hand, buttons_of(ann.dm_hand)["Draw"])
    assert "not your turn" in text_of(ben.dm_hand)
    assert await world.table() == before


async def test_a_bystander_gets_a_private_answer(world, duel, ann, cat):
    before, table = await world.table(), world.table_message()
    for custom_id in (buttons_of(table)["My hand"], buttons_of(ann.dm_hand)["7♥"]):
        assert said(await cat.press_id(table, custom_id)) == "You are not playing at this table."
    assert await world.table() == before


async def test_a_hand_never_replaces_a_public_message(world, duel, ann):
    await ann.press_id(world.table_message(), buttons_of(ann.dm_hand)["8♠"])
    assert "card_kc" not in text_of(world.table_message())
    assert "card_kc" in text_of(ann.channel_hand)


@pytest.mark.parametrize(
    "custom_id",
    ["", "nonsense", "card", "card:x:1:1", "card:{id}:2:53", "card:{id}:2", "suit:{id}:2:47:x",
     "hand:-1", f"hand:{10**30}", "hand:{id}:7", "preference:dm_channel:1", "page:{id}:2:-1"],
)  # fmt: skip
async def test_a_malformed_press_changes_nothing(world, duel, ann, custom_id):
    before = await world.table()
    result = await ann.press_id(ann.dm_hand, custom_id.format(id=before.id))
    await world.wait(2.1)  # any other view has its chance first
    assert "do not recognise" in said(result)
    assert await world.table() == before


@pytest.mark.parametrize("size", [21, 50, 100])
async def test_every_card_of_a_huge_hand_can_be_reached(world, duel, ann, size):
    huge = (DECK * 2)[:size]
    await stage(world, " ".join(card.code for card in huge), "3d", pile="9h")
    playable = {c.label for c in huge if c.suit == "h" or c.rank in (8, 9)}
    assert set(filter(CARD_LABEL.fullmatch, buttons_of(ann.dm_hand))) == playable
    settings = (await ann.slash("settings")).response
    await ann.press_id(settings, "preference:pick_out:0")
    seen = set()
    for _ in range(3):
        seen |= set(filter(CARD_LABEL.fullmatch, buttons_of(ann.dm_hand)))
        await ann.press(ann.dm_hand, next(x for x in buttons_of(ann.dm_hand) if "More" in x))
    assert seen == {card.label for card in huge}


async def test_a_hint_is_private_and_leaves_the_buttons_good(world, ann, ben):
    await world.deal([ann, ben], hints="on")
    await stage(world, "7h 2d", "3d", pile="9h")
    buttons, table = buttons_of(ann.dm_hand), text_of(world.table_message())
    await ann.press(ann.dm_hand, "Hint")
    assert "💡 **Play `7♥`.**" in text_of(ann.dm_hand)
    assert (buttons_of(ann.dm_hand), text_of(world.table_message())) == (buttons, table)


async def test_hints_are_off_in_the_league_and_on_in_practice(world, duel, ann):
    assert "Hints are off" in said(await ann.slash("hint"))
    await world.deal([ann], computers=1, channel=world.guild.create_text_channel("practice"))
    assert "Hint" in buttons_of(ann.dm_hand)


async def test_a_full_table_leaves_room_for_the_cards_on_a_phone(world):
    players = [world.player(f"Player {n}") for n in range(8)]
    await world.deal(players)
    await stage(world, *["3h 4h 5h"] * 8, pile="9h")
    for player in players:
        await player.press(player.dm_hand, "3♥")
    shown = text_of(players[0].dm_hand)
    assert shown.count(" played ") == 6
    assert "You played `3♥`" in shown
    assert "Player\xa01:\xa02\xa0cards · Player\xa02:" in shown


async def test_a_name_too_long_for_a_phones_line_can_still_wrap(world, ann):
    await world.deal([ann, world.player("Maximiliane Müller von Hohenburg")])
    await stage(world, "7h qh", "3d 4d 5s", pile="9h")
    assert "Maximiliane Müller von Hohenburg: 3\xa0cards" in text_of(ann.dm_hand)


async def test_a_hand_does_not_say_that_you_played_what_walter_did(world, ann, ben):
    await world.deal([ann, ben], timer="1d")
    await stage(world, "5h 9c 9d", "jh 9h 2c", pile="4h")
    await world.wait(25 * 3600)
    assert "You ran out of time, so Walter 🤖 played `5♥`" in text_of(ann.dm_hand)
    await ben.press(ben.dm_hand, "9♥")
    assert "You played" not in text_of(ann.dm_hand)
    await ann.press(ann.dm_hand, "9♦")
    assert "You played `9♦`" in text_of(ann.dm_hand)


async def test_only_a_hand_away_from_the_table_links_to_it(world, ann, ben):
    def links(hand):
        return [part["label"] for part in walk(hand.components) if "url" in part]

    await world.deal([ann, ben])
    await stage(world, "5h 9c 9d", "jh 9h 2c", pile="4h")
    assert links(ben.dm_hand) == ["Go to table"]
    assert not links((await ben.slash("hand")).response)
    elsewhere = (await ben.slash("games", world.guild.create_text_channel("chat"))).response
    await ben.press(elsewhere, "My hand")
    assert links(elsewhere) == ["Go to table"]
