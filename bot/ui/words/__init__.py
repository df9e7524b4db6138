"""Everything that players read. A language is one Fluent file in this folder."""

from functools import cache, lru_cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from bot.refusal import Refused

FOLDER = Path(__file__).parent
ENGLISH = "en"
LANGUAGES = sorted(file.stem for file in FOLDER.glob("*.ftl"))


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(FluentResource((FOLDER / f"{language}.ftl").read_text("utf-8")))

    def __call__(self, key: str, /, **facts: str | int) -> str:
        """Only whole numbers can choose a plural. Text is put in as it is, so escape it first."""
        shape = tuple([(name, v if type(v) is int else None) for name, v in facts.items()])
        return _template(self, key, shape).format_map(facts)

    def refusal(self, refused: Refused) -> str:
        return self(f"refused-{refused.reason}", **refused.facts)

    def render(self, key: str, facts: dict[str, str | int]) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, facts)
        if errors:
            raise errors[0]
        return str(text)


@lru_cache(maxsize=8192)
def _template(words: Words, key: str, shape: tuple[tuple[str, int | None], ...]) -> str:
    """Fluent is slow, so it runs once for each set of numbers and leaves gaps for the text."""
    return words.render(key, {name: f"{{{name}}}" if n is None else n for name, n in shape})


@cache
def language_of(locale: str) -> str:
    """The nearest language to a Discord locale such as `es-419`."""
    return next((tag for tag in (locale, locale.split("-")[0]) if tag in LANGUAGES), ENGLISH)


@cache
def words_in(language: str) -> Words:
    return Words(language if language in LANGUAGES else ENGLISH)
