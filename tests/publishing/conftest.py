from tests.tables.scenes import text_cards, wire  # noqa: F401
