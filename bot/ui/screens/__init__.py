"""Messages, each a pure function of a view."""
