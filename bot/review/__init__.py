"""Looking back at a finished round beside June."""
