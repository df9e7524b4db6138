"""Importing this registers the league's commands and buttons."""

from bot.ui.commands.league import admin, forget, history, leaderboard, stats

__all__ = ["admin", "forget", "history", "leaderboard", "stats"]
