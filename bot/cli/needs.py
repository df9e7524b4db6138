"""For `make run`: print the extras that these settings call for, as the Makefile's targets."""

from contextlib import suppress

from bot.cli.errors import CliError, load_settings

if __name__ == "__main__":
    with suppress(CliError):  # `eights` is about to explain it
        settings = load_settings()
        if settings.discord_token is None:
            print(".venv/has-demo")
        elif settings.database_url.startswith("postgresql"):
            print(".venv/has-postgres")
