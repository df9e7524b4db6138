"""`/eights night`, and its buttons."""
