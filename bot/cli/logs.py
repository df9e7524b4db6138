"""Logging. Libraries stay at WARNING whatever the setting: below it they quote hands and tokens."""

import io
import logging
import re
import sys
from functools import partial

_TOKENS = re.compile(
    r"(?:(?<=/webhooks/)|(?<=/interactions/))\d+/[\w.-]+"  # an interaction's, in a URL
    r"|[\w-]{23,}\.[\w-]{6,}\.[\w-]{27,}"  # a bot's
)
_NOISE = {
    "discord.client": "voice will NOT",
    "discord.state": "Guilds intent",  # about a client that the demo's simulator makes for itself
}


class Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _TOKENS.sub("<token>", super().format(record))


def configure() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a console may lack a letter of a name or path
        sys.stdout.reconfigure(errors="backslashreplace")
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for name, noise in _NOISE.items():
        logging.getLogger(name).addFilter(partial(_lacks, noise))
    logging.getLogger("discord.shard").addFilter(_without_traceback)


def _lacks(noise: str, record: logging.LogRecord) -> bool:
    return noise not in str(record.msg)


def _without_traceback(record: logging.LogRecord) -> bool:
    """While the network is down, each try at reconnecting would take sixty lines."""
    if record.exc_info and record.exc_info[0]:
        record.msg, record.exc_info = f"{record.msg} ({record.exc_info[0].__name__})", None
    return True
