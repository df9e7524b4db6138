"""Every language is complete, and fits where Discord puts it."""

import re

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot.tables.change import TableRefusal
from bot.ui import registration
from bot.ui.i18n import ENGLISH, LANGUAGES, language_of, source_of, words_in
from bot.ui.request import RequestRefusal
from engine.actions import Refusal
from engine.players.hints import Reason
from tests.harness import buttons_of, text_of

LIMITS = {
    "button-": 80,
    "numbers-": 45,
    **dict.fromkeys(("command-", "option-", "rule-", "preset-", "choose-", "character-"), 100),
    "refused-": 2000,
}


class Variables(Visitor):
    def __init__(self, message):
        self.all, self.counted = set(), set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.all.add(node.id.name)

    def visit_SelectExpression(self, node):
        self.counted.add(node.selector.id.name)
        self.generic_visit(node)


def messages_in(language):
    entries = parse(source_of(language)).body
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({message.id.name for message in messages}) == len(messages)
    return {message.id.name: Variables(message) for message in messages}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_says_all_that_english_does(language):
    english, theirs = messages_in(ENGLISH), messages_in(language)
    assert theirs.keys() == english.keys()
    for key, variables in theirs.items():
        assert variables.all == english[key].all, key
        assert variables.counted <= english[key].counted | {"count"}, key
        for number in (0, 1, 2, 21):
            facts = dict.fromkeys(variables.all, "x")
            facts |= dict.fromkeys(variables.counted | english[key].counted, number)
            text, source = words_in(language)(key, **facts), words_in(ENGLISH)(key, **facts)
            limit = next((n for prefix, n in LIMITS.items() if key.startswith(prefix)), 3000)
            assert 0 < len(text) <= limit, key
            assert text.count("**") % 2 == 0, key
            assert commands_in(text) == commands_in(source), key


def commands_in(text):
    return set(re.findall(r"`/eights[^`]*`", text))


def test_every_refusal_and_hint_has_words():
    needed = {
        f"refused-{reason}" for kind in (Refusal, TableRefusal, RequestRefusal) for reason in kind
    }
    assert needed | {f"hint-{reason}" for reason in Reason} <= messages_in(ENGLISH).keys()


def test_a_locale_finds_its_language():
    locales = ["en-GB", "es-419", "es-ES", "pt-BR", "fr", "de", "ja"]
    assert list(map(language_of, locales)) == ["en", "es", "es", "pt-BR", "fr", "de", "en"]


def size_of(node):
    """Discord counts each name, description and value, in its longest translation."""
    size = len(str(node.get("value", "")))
    for field in ("name", "description"):
        versions = [node.get(field, ""), *node.get(f"{field}_localizations", {}).values()]
        size += max(map(len, versions))
    return size + sum(map(size_of, node.get("options", []) + node.get("choices", [])))


async def test_the_command_is_translated_and_within_8000_characters(world):
    command, *_ = await registration.definition(world.bot.tree)
    assert {"es-ES", "pt-BR", "fr", "de"} <= command["description_localizations"].keys()
    assert size_of(command) <= 8000


@pytest.mark.parametrize(("features", "language"), [(["COMMUNITY"], "de"), ([], "es")])
async def test_the_table_speaks_a_communitys_language_or_the_hosts_and_a_hand_the_players(
    world, ann, ben, features, language
):
    def localise(event, payload):
        if event == "INTERACTION_CREATE":
            user = payload.get("user") or payload["member"]["user"]
            payload.update(guild_locale="de", locale="fr" if user["id"] == str(ben.id) else "es-ES")

    shared, french, spanish = map(words_in, (language, "fr", "es"))
    world.bot.get_guild(world.guild.id).features = features
    world.env.backend.subscribers.insert(0, localise)
    await ann.slash("start")
    await ben.press(world.table_message(), shared("button-join"))
    await ann.press(world.table_message(), shared("button-deal"))
    assert shared("button-hand") in buttons_of(world.table_message())
    assert french("round", round=1) in text_of(ben.dm_hand)
    assert spanish("round", round=1) in text_of(ann.dm_hand)
