"""The league's commands and buttons."""
