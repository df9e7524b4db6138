"""The one exception that is meant for a player's eyes."""

from enum import StrEnum


class Refused(Exception):
    """Nothing was changed. The words for it are `refused-<reason>`, filled in with the facts."""

    def __init__(self, reason: StrEnum, **facts: str | int) -> None:
        super().__init__(reason.value)
        self.reason = reason
        self.facts = facts
