"""Logging. Libraries stay at WARNING whatever the setting: below it they quote hands and tokens."""

import logging
import re

_TOKENS = re.compile(
    r"(?:(?<=/webhooks/)|(?<=/interactions/))\d+/[\w.-]+"  # an interaction's, in a URL
    r"|[\w-]{23,}\.[\w-]{6,}\.[\w-]{27,}"  # a bot's
)


class Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _TOKENS.sub("<token>", super().format(record))


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("discord.client").addFilter(
        lambda each: "voice will NOT" not in str(each.msg)
    )
    logging.getLogger("discord.shard").addFilter(_without_traceback)


def _without_traceback(record: logging.LogRecord) -> bool:
    """While the network is down, each try at reconnecting would take sixty lines."""
    if record.exc_info and record.exc_info[0]:
        record.msg, record.exc_info = f"{record.msg} ({record.exc_info[0].__name__})", None
    return True
