"""Every SQL table, gathered from the `schema` modules of this package."""

from importlib import import_module
from pathlib import Path

from bot.storage.schema import metadata

__all__ = ["metadata"]

for _file in sorted(Path(__file__).parent.glob("*/schema.py")):
    import_module(f"bot.storage.{_file.parent.name}.schema")
