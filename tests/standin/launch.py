"""Run a program with discord.py pointed at the stand-in.

python -m tests.standin.launch PORT [module:function] [argument ...]
"""

import re
import sys
from pkgutil import resolve_name

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

HOST = "127.0.0.1"


def api_url(port):
    return f"http://{HOST}:{port}/api/v10"


def gateway_url(port):
    return f"ws://{HOST}:{port}/gateway"


def main():
    port, *arguments = sys.argv[1:]
    names_target = arguments and re.fullmatch(r"[\w.]+:\w+", arguments[0])
    target = arguments.pop(0) if names_target else "bot.cli:main"
    # The webhook adapter, which answers interactions, shares this Route class.
    Route.BASE = api_url(int(port))
    DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url(int(port)))
    sys.argv = ["eights", *arguments]
    sys.exit(resolve_name(target)())


if __name__ == "__main__":
    main()
