"""The review of a finished game, in sentences."""
