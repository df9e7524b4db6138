"""Standings, ratings and seasons."""
