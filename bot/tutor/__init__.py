"""Teaching a newcomer each idea of the game, once, when it first matters."""
