import logging
import re
from pathlib import Path

import pytest

from bot.cli.errors import CliError, load_settings
from bot.cli.logs import Redacting
from bot.settings import NAMES, Settings, strays
from bot.storage.database import Database
from tests.standin.process import ROOT


def load(content):
    Path(".env").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings()


@pytest.mark.parametrize(
    "content",
    [
        "\ufeffDISCORD_TOKEN=a.b-c\r\nEIGHTS_LOG_LEVEL=DEBUG\r\n",
        "DISCORD_TOKEN=\"a.b-c\"\nEIGHTS_LOG_LEVEL='DEBUG'",
        '  DISCORD_TOKEN = " a.b-c "  \n\nEIGHTS_LOG_LEVEL= debug # for now\n',
        "export DISCORD_TOKEN=a.b-c\nexport eights_log_level=Debug\nDATABASE_URL=\nOTHER=1",
        'DISCORD_TOKEN=a.b-c\xa0\nEIGHTS_LOG_LEVEL=DEBUG\nEIGHTS_METRICS_PORT=" "',
    ],
)
def test_env_is_read_as_people_save_it(content):
    settings = load(content)
    assert (settings.discord_token.get_secret_value(), settings.log_level) == ("a.b-c", "DEBUG")
    assert not strays()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("DISCORD_TOKEN=Bot hunter2", "DISCORD_TOKEN is wrong: give the token alone"),
        ("DISCORD_TOKEN=“hunter2”", "curly quotes"),
        ("DISCORD_TOKEN=hunter2".encode("utf-16"), "Save it again as UTF-8"),
        ("EIGHTS_LOG_LEVEL=loud", "EIGHTS_LOG_LEVEL is wrong"),
        ("EIGHTS_METRICS_PORT=99999", "EIGHTS_METRICS_PORT is wrong"),
        ("DATABASE_URL=hunter2", "DATABASE_URL is wrong: write sqlite"),
        ("DATABASE_URL=mysql://me:hunter2@db/x", "DATABASE_URL is wrong: write sqlite"),
        ("DATABASE_URL=postgres://me:hunter2/x", "DATABASE_URL is wrong: write sqlite"),
        ("DATABASE_URL=postgres://me:a@hunter2@db/x", "as %40"),
        ("DATABASE_URL=postgres://db/x?password=hunter2", "remove the option password"),
        ("DATABASE_URL=sqlite://eights.db", "three slashes"),
        ("DATABASE_URL=sqlite:///:memory:", "name a file"),
    ],
)
def test_a_wrong_setting_is_named_and_not_quoted(content, message):
    with pytest.raises(CliError, match=message) as raised:
        load(content)
    assert "hunter2" not in str(raised.value)


def test_a_mistyped_name_is_pointed_out_but_a_bare_token_is_not_quoted(monkeypatch):
    monkeypatch.setenv("EIGHTS_ZZZ", "1")
    load("EIGHTS_LOGLEVEL=INFO\nDISCORD_TOKN=hunter2\nhunter2.hunter2\nPOSTGRES_USER=me")
    assert strays() == [
        "DISCORD_TOKN is not a setting. Did you mean DISCORD_TOKEN?",
        "EIGHTS_LOGLEVEL is not a setting. Did you mean EIGHTS_LOG_LEVEL?",
        "EIGHTS_ZZZ is not a setting. .env.example lists them.",
    ]


def test_a_tilde_is_the_home_folder(tmp_path):
    assert (
        Database(load("DATABASE_URL=sqlite:///~/my x.db").database_url).file == tmp_path / "my x.db"
    )


def test_a_hosted_url_is_put_as_the_driver_takes_it():
    settings = load(
        "DATABASE_URL=postgres://me:p%40ss@db/x?sslmode=require&channel_binding=require"
    )
    url = Database(settings.database_url).url
    assert (url.drivername, url.password) == ("postgresql+asyncpg", "p@ss")
    assert url.query == {"ssl": "require"}
    assert "p%40ss" not in repr(settings)


def test_the_example_explains_every_setting_and_changes_none():
    example, defaults = (ROOT / ".env.example").read_text(), Settings()
    assert re.findall(r"(?m)^# .*\n#?([A-Z_]+)=", example) == NAMES
    assert load(example) == defaults
    assert load(re.sub(r"(?m)^#(?=[A-Z])", "", example)).metrics_port


def test_tokens_are_kept_out_of_logged_errors():
    token = ".".join(["M" * 26, "G" * 6, "x" * 38])
    error = OSError(
        f"{token} at /api/v10/webhooks/12/aW50_x/messages and /interactions/3/aW50/callback"
    )
    record = logging.makeLogRecord({"msg": "Failed", "exc_info": (OSError, error, None)})
    assert (
        Redacting()
        .format(record)
        .endswith(
            "<token> at /api/v10/webhooks/<token>/messages and /interactions/<token>/callback"
        )
    )
