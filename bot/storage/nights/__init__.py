"""Where card nights are saved."""
