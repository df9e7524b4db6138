"""The house rules, one to a module."""
