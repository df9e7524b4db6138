"""The league's messages."""
