"""What is kept about playing alone: the daily game, and tips."""
