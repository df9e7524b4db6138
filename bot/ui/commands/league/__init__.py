"""Importing this registers the league's commands and buttons."""

from bot.ui.commands.league import admin, forget, history, leaderboard, stats, voiding

__all__ = ["admin", "forget", "history", "leaderboard", "stats", "voiding"]
