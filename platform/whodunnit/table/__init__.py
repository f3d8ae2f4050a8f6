"""Runs a game: deals, rolls, asks each seat, records, saves and resumes."""
