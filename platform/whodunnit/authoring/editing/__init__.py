"""Changes a pack's files in place, for the workshop: as little as can be, all or nothing, and undoably."""
