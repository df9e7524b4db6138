"""Which messages a table has, and keeping each one current."""
