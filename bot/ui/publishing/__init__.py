"""Keeping the messages on Discord in step with the tables."""
