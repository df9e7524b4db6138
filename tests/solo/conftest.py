from tests.tables.scenes import text_cards  # noqa: F401
