"""The user's folders, and reading and writing their files without loss."""
