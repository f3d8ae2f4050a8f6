"""Trying out an edition from the workshop, among bots or at a table; and heavy work in other processes."""
