"""One round a day against June, with the same deal for everyone."""
