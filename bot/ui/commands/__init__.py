"""The handlers of the game's commands and buttons. Importing this registers them all."""

from bot.ui.commands import help, keyboard, league, lobby, moves, preferences, rules, seats

__all__ = ["help", "keyboard", "league", "lobby", "moves", "preferences", "rules", "seats"]
