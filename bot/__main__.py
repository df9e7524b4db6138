"""`python -m bot`, or this file by its path, for a host that installs only the requirements."""

import sys
from pathlib import Path

if not __package__:  # run by its path, which puts this folder on sys.path instead of its parent
    sys.path[0] = str(Path(__file__).resolve().parents[1])

try:
    if sys.version_info < (3, 11):  # noqa: UP036
        raise ImportError(f"this is Python {sys.version.split()[0]}")
    from bot.cli import main
except ImportError as error:
    advice = "With Python 3.11 or newer, run: pip install -r requirements.txt"
    print(f"Cannot start: {error}.\n{advice}", file=sys.stderr)
    sys.exit(78)

sys.exit(main())
