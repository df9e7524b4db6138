"""The screens of a card night."""
