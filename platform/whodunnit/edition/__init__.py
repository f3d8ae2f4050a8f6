"""Reads and checks a pack, and gives an immutable Edition."""
