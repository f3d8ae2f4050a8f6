"""Reads and checks a pack's files, and gives an immutable edition."""
