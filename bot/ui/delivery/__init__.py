"""Getting messages to Discord: retries, back-off and the rate limit. It knows nothing of cards."""
