"""Everything that players read. A language is a folder of Fluent files."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from bot.refusal import Refused

FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = sorted({file.parent.name for file in FOLDER.glob("*/*.ftl")})
_MESSAGE = re.compile(r"^([a-z][\w-]*) *=.*(?:\n(?![a-z#]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{ *([a-z][\w-]*) *\}")


def source_of(language: str) -> str:
    return "\n".join(file.read_text("utf-8") for file in sorted(FOLDER.glob(f"{language}/*.ftl")))


class Words:
    """Each message is parsed at its first use. A whole language takes 3 MB and 0.1 s."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._unparsed = {found[1]: found[0] for found in _MESSAGE.finditer(source_of(language))}
        self._template = lru_cache(maxsize=4096)(self._render)  # Fluent is slow

    def __call__(self, key: str, /, **facts: str | int) -> str:
        """Only whole numbers can choose a plural. Text is put in as it is, so escape it first."""
        numbers = [value if type(value) is int else None for value in facts.values()]
        return self._template(key, *facts, *numbers).format_map(facts)

    def refusal(self, refused: Refused) -> str:
        return self(f"refused-{refused.reason}", **refused.facts)

    def _parse(self, key: str) -> None:
        if source := self._unparsed.pop(key, None):
            self._bundle.add_resource(FluentResource(source))
            for other in _REFERENCE.findall(source):
                self._parse(other)

    def _render(self, key: str, *shape: Any) -> str:
        """Fill in the numbers and leave gaps for text, given the facts' names and then numbers."""
        half = len(shape) // 2
        pairs = zip(shape[:half], shape[half:], strict=True)
        facts = {name: f"{{{name}}}" if number is None else number for name, number in pairs}
        self._parse(key)
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            raise errors[0]
        return str(text)


@cache
def language_of(locale: str) -> str:
    """The nearest language to a Discord locale such as `es-419`."""
    return next((tag for tag in (locale, locale.split("-")[0]) if tag in LANGUAGES), ENGLISH)


@cache
def words_in(language: str) -> Words:
    return Words(language if language in LANGUAGES else ENGLISH)
