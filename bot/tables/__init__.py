"""Lobbies, seats and deadlines: the one path that every move takes."""
