"""Card art, drawn by code and uploaded as application emojis."""
