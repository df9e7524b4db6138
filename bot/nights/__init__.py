"""Card nights: a field of people who play in stages, at many tables, towards a final."""
