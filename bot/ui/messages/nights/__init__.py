"""What a card night keeps on Discord: its live message, its threads and its podium."""
