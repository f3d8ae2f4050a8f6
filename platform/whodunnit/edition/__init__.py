"""The immutable model of an edition: cards, board and switches. It reads no file, and words nothing."""
