"""The settings, read from the environment and from `.env`. `.env.example` explains each."""

from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


def data_directory() -> Path:
    return user_data_path("crazy-eights-bot", appauthor=False)


def _default_database() -> str:
    return f"sqlite:///{data_directory() / 'eights.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="EIGHTS_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
        str_strip_whitespace=True,
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database_url: str = Field(default_factory=_default_database, validation_alias="DATABASE_URL", repr=False)
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"
    requests_per_second: int = Field(default=50, ge=10)
    flood_limit: int = Field(default=20, ge=5)
