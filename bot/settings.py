"""The settings, read from the environment and from `.env`. `.env.example` explains each."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Literal

from dotenv import dotenv_values
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.storage.address import default_url, normalised

PREFIX = "EIGHTS_"
_FILE, _ENCODING = ".env", "utf-8-sig"


def _only_the_token(token: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[!-~]+", token.get_secret_value()):
        raise ValueError("give the token alone, with no spaces or curly quotes")
    return token


def _unquoted(value: str) -> str:
    """Docker's --env-file and Windows's `set` keep the quotes round a value."""
    return re.sub(r"""^(["'])(.*)\1$""", r"\2", value.strip()).strip()


Token = Annotated[SecretStr, AfterValidator(_only_the_token)]
Level = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=_FILE,
        env_file_encoding=_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
        hide_input_in_errors=True,
    )

    discord_token: Token | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database_url: Annotated[str, AfterValidator(normalised)] = Field(
        default_factory=default_url, validation_alias="DATABASE_URL", repr=False
    )
    backup_days: int = Field(default=7, ge=0, le=30)
    log_level: Level = "INFO"
    requests_per_second: int = Field(default=50, ge=10)
    flood_limit: int = Field(default=20, ge=5)
    metrics_port: int | None = Field(default=None, ge=1, le=65535)
    metrics_host: str = "127.0.0.1"

    @model_validator(mode="before")
    @classmethod
    def _trim(cls, values: dict[str, Any]) -> dict[str, Any]:
        trimmed = {k: _unquoted(v) if isinstance(v, str) else v for k, v in values.items()}
        return {name: value for name, value in trimmed.items() if value != ""}


def variable(field: str) -> str:
    """What a field is called in the environment."""
    known = Settings.model_fields.get(field.lower())
    return str((known and known.validation_alias) or PREFIX + field).upper()


NAMES = [variable(field) for field in Settings.model_fields]


def token_source() -> str:
    """Where the token in use came from."""
    name, file = variable("discord_token"), Path(_FILE).absolute()
    used, written = (
        _unquoted({key.upper(): value for key, value in source.items()}.get(name) or "")
        for source in (os.environ, dotenv_values(file, encoding=_ENCODING))
    )
    if not used:
        return str(file)
    if written and written != used:
        return f"the environment and hides a different one in {file}. Unset it to use that one"
    return "the environment"


def strays() -> list[str]:
    """A warning for each name that looks like a setting and is not one."""
    ours = {name.upper() for name in os.environ if name.upper().startswith(PREFIX)}
    written = {name.upper() for name in dotenv_values(_FILE, encoding=_ENCODING)}
    warnings = []
    for name in sorted((ours | written) - set(NAMES)):
        # Other lines of .env are not quoted: one may be a token that lost its name.
        if meant := get_close_matches(name, NAMES, n=1, cutoff=0.7):
            warnings.append(f"{name} is not a setting. Did you mean {meant[0]}?")
        elif name.startswith(PREFIX):
            warnings.append(f"{name} is not a setting. .env.example lists them.")
    return warnings
