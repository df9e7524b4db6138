"""Importing this registers the league's commands and buttons."""
