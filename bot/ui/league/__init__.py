"""The league's commands and screens."""
