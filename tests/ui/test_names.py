"""Whatever people call themselves shows as typed and disturbs nothing."""

import pytest
from markdown_it import MarkdownIt

from bot.ui import components as ui
from tests.harness import text_of

NAMES = ["`a`", "**b", "@everyone", "[x](y)", "<#1>", "=1+1", "1. a", "# a", "-# a", "> a", "a\\",
         "||a||", "~~a~~", "_a_", "https://a.bc", ":smile:", "&amp;", "{count}"]  # fmt: skip


@pytest.mark.parametrize("name", NAMES)
def test_markup_in_a_name_is_text(name):
    _, inline, _ = MarkdownIt("gfm-like").parse(ui.escaped(name))
    assert [(token.type, token.content) for token in inline.children] == [("text", name)]


def test_the_direction_of_a_name_stays_inside_it():
    assert ui.escaped("\u202eAnn\nBen\u2067") == "AnnBen"
    assert ui.escaped("שרה") == "\u2068שרה\u2069"


async def test_names_reach_the_table_escaped_and_ping_nobody(world):
    players = [world.player(name) for name in ("@everyone", "<#1>", "{count}")]
    await world.deal(players)
    for shown in (r"\@everyone", r"\<\#1\>", "{count}"):
        assert shown in text_of(world.table_message())
    bodies = [call.json.get("data", call.json) for call in world.env.http_requests if call.json
              and isinstance(call.json, dict)]  # fmt: skip
    messages = [body for body in bodies if "components" in body or "content" in body]
    assert {str(body.get("allowed_mentions")) for body in messages} == {"{'parse': []}"}
