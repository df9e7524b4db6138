"""The computer players. Each decides from a player's view alone."""
